import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import WebSocket from 'ws';
import { post } from './load.js';
import { launch, newFile, PINFALL, startPinfall, using } from './processes.js';
import { compare, medianMs, percentile, range, verdict } from './report.js';
import { exportOf } from './stores.js';

const GAMES = 10_000;
const PLACINGS = '(tag: "Cup") { place name score games scores }';
const BOWLERS = range(12).map((at) => `{ name: "Name ${at}" }`);
/** Nine frames each. */
const BALLS = 18 * BOWLERS.length;

async function screenOf({ url }) {
  const socket = new WebSocket(`${url}/graphql`, 'graphql-transport-ws');
  const say = (message) => (socket.send(JSON.stringify(message)), once(socket, 'message'));
  await once(socket, 'open');
  await say({ type: 'connection_init' });
  const query = `subscription { leaderboardUpdated${PLACINGS} }`;
  await say({ id: '1', type: 'subscribe', payload: { query } });
  return socket;
}

/** The median ms for a ball in a game that has the contest's tag. No one finishes, so the contest doesn't grow. */
async function bowlAGame(server) {
  const change = (field) => post(server, { query: `mutation { ${field} { replayed } }` });
  await change(`startGame(lane: 1, tags: ["Cup"], bowlers: [${BOWLERS}])`);
  const ms = await medianMs(BALLS, () => change('roll(lane: 1, pins: 1)'));
  await change('abandonGame(lane: 1)');
  return ms;
}

async function measure(server, screenCount) {
  const queryMs = await medianMs(20, async () => {
    const { leaderboard } = await post(server, { query: `{ leaderboard${PLACINGS} }` });
    if (leaderboard.length !== 100) throw new Error('The leaderboard is short.');
  });
  const screens = await Promise.all(range(screenCount).map(() => screenOf(server)));
  const { games } = await post(server, { query: '{ games(first: 1) { nodes { id } } }' });
  const resultMs = await medianMs(20, (at) => {
    const query = `mutation { updateBowler(gameId: "${games.nodes[0].id}", bowlerNumber: 1, handicap: ${280 + at}) { replayed } }`;
    return Promise.all([...screens.map((each) => once(each, 'message')), post(server, { query })]);
  });
  const ballMs = [];
  while (ballMs.length < 15) ballMs.push(await bowlAGame(server));
  for (const screen of screens) screen.terminate();
  return {
    'Leaderboard ms': queryMs,
    'Result to every screen ms': resultMs,
    // The first games warm the server up.
    'Ball ms': percentile(ballMs.slice(5), 50),
  };
}

export async function leaderboard() {
  const db = newFile();
  const file = exportOf(GAMES, { tagsOf: () => ['Cup'] });
  await once(launch(PINFALL, ['import', file, '--db', db], 'ignore'), 'exit');
  const watchedBy = (screens) => () => {
    const copy = newFile();
    copyFileSync(db, copy);
    return using(startPinfall(copy), (server) => measure(server, screens));
  };
  const [alone, watched] = Object.values(
    await compare('A contest of 10,000 games', {
      'No screens': watchedBy(0),
      '100 screens': watchedBy(100),
    }),
  );
  verdict(
    'ms for a leaderboard',
    watched['Leaderboard ms'],
    'under 100',
    watched['Leaderboard ms'] < 100,
  );
  const ratio = watched['Ball ms'] / alone['Ball ms'];
  verdict('A ball with 100 screens against none', ratio, '1.05 or less', ratio <= 1.05);
}
