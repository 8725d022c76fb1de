// What one guest can ask for within the limits. It runs as a process of its own, so that the timing isn't disturbed.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { range } from './report.js';
import { BOARD } from './work.js';

const aliases = (count, field) =>
  range(count)
    .map((at) => `a${at}: ${field}`)
    .join(' ');
const watch = (name, fields, lane = '1') =>
  `subscription ${name} { scoreboardUpdated(lane: "${lane}") { ${fields} } }`;
const WIDE = `bowlers { frames { ${aliases(160, 'id')} } }`;

export const GUESTS = {
  'No guest': () => null,

  async '200 unlike laneUpdated'({ open }) {
    const { ask } = await open();
    for (const at of range(200)) {
      await ask(`subscription S${at} { laneUpdated { scoreboard { ${BOARD} } } }`);
    }
  },

  async '4,000 unlike subscriptions to one lane'({ open }) {
    for (const socket of range(20)) {
      const { ask } = await open();
      for (const at of range(200)) {
        await ask(watch(`S${socket}_${at}`, 'version bowlers { frames { marks } }'));
      }
    }
  },

  async 'The widest subscriptions, never read'({ open }) {
    for (const socket of range(200)) {
      const { ask, ws } = await open();
      for (const at of range(5)) await ask(watch(`S${socket}_${at}`, WIDE, (socket % 100) + 1));
      ws.pause();
    }
  },

  async 'Undeclared 90 kB variables'({ open }) {
    const junk = Array(30_000).fill({});
    for (;;) {
      const { ask } = await open();
      for (let count = 0; count < 200; count++) await ask(watch('S', 'id'), { junk });
    }
  },

  'The largest answers': ({ post, again }) =>
    again(8, (at) =>
      post(
        at % 2
          ? `{ lanes { ${aliases(1900, 'id')} } }`
          : `{ lanes { scoreboard { bowlers { frames { ${aliases(14, 'id')} } } } } }`,
      ),
    ),

  'The largest new documents': ({ post, again }) =>
    again(8, () => post(`query Q${Date.now()} { lane(id: 1) { ${aliases(1900, 'id')} } }`)),

  '99 scoreboardAt on 5,000 versions': ({ post, again, gameId }) =>
    again(10, () =>
      post(`{ ${aliases(99, `scoreboardAt(gameId: "${gameId}", version: 4990) { id }`)} }`),
    ),

  '250 retries on 5,000 versions': ({ post, again, gameId, key }) =>
    again(250, () =>
      post(`mutation { undo(gameId: "${gameId}", requestId: "late") { replayed } }`, key),
    ),

  async 'A flood of messages'({ open }) {
    const { ws } = await open();
    for (;;) {
      for (let count = 0; count < 20_000; count++) ws.send('{"type":"ping"}');
      await new Promise((resolve) => ws.ping(resolve));
    }
  },
};

function toolsFor(url) {
  return {
    async open() {
      const ws = new WebSocket(`${url}/graphql`, 'graphql-transport-ws').on('error', () => null);
      await once(ws, 'open');
      ws.send('{"type":"connection_init"}');
      let id = 0;
      async function ask(query, variables) {
        const message = { id: String(++id), type: 'subscribe', payload: { query, variables } };
        await new Promise((resolve) => ws.send(JSON.stringify(message), resolve));
        // Under the rate limit, so that none of it is refused.
        await setTimeout(1 + query.length / 1000);
      }
      return { ws, ask };
    },
    async post(query, key) {
      const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
      const response = await fetch(`${url}/graphql`, {
        method: 'POST',
        headers,
        body: JSON.stringify({ query }),
      });
      await response.arrayBuffer();
      if (!response.ok) await setTimeout(100);
    },
    again: (count, act) =>
      range(count).forEach(async (at) => {
        for (;;) await act(at).catch(() => setTimeout(100));
      }),
  };
}

if (process.argv[1] === import.meta.filename) {
  const [name, url, gameId, key] = process.argv.slice(2);
  process.channel.ref();
  await GUESTS[name]({ ...toolsFor(url), gameId, key });
}
