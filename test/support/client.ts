import { createClient } from 'graphql-ws';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { asCall } from './bowling.js';
import { BOARD, PAYLOAD } from './fields.js';

function literal(value, name) {
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, name))}]`;
  if (value && typeof value === 'object') return `{${argumentsOf(value)}}`;
  return ['scoring', 'status', 'role', 'by'].includes(name) ? value : JSON.stringify(value);
}

const argumentsOf = (args) =>
  Object.entries(args)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${literal(value, name)}`)
    .join(', ');

/** One root field as text, such as `roll(lane: 1, pins: 7) { replayed }`. */
export const field = (name, args, fields) =>
  `${name}${argumentsOf(args) && `(${argumentsOf(args)})`} ${fields && `{ ${fields} }`}`;

/** The value of a result's only field. A refusal is thrown, with its extensions. */
export function valueOf({ data, errors }) {
  if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
  return Object.values(data)[0] as never;
}

export const refused = (attempt, code, more = {}) =>
  expect(attempt).rejects.toMatchObject({ code, ...more });

/** The one client that the tests use, over real HTTP and real sockets. */
export function clientOf(url, credentials?) {
  const auth = credentials ? { authorization: `Bearer ${credentials}` } : {};
  const socketUrl = `${url.replace('http', 'ws')}/graphql`;

  const send = (body, headers = {}) =>
    fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...auth, ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  const post = async (query, variables?) => (await send({ query, variables })).json();
  const query = async (name, args, fields) =>
    valueOf(await post(`{ ${field(name, args, fields)} }`));
  const mutate = async (name, args = {}, fields = name === 'clearLane' ? 'replayed' : PAYLOAD) =>
    valueOf(await post(`mutation { ${field(name, args, fields)} }`));

  function socket(options = {}) {
    const closes = [];
    const client = createClient({
      url: socketUrl,
      webSocketImpl: WebSocket,
      connectionParams: auth,
      retryAttempts: 0,
      lazy: false,
      onNonLazyError: () => null,
      on: { closed: (event) => closes.push(event.code) },
      ...options,
    });
    onTestFinished(() => client.terminate());
    onTestFinished(() => void Promise.resolve(client.dispose()).catch(() => null));

    /** Every result of an operation, as it arrives. */
    function run(query, variables?, operationName?) {
      const feed = { results: [], ended: false, stop: () => {} };
      feed.stop = client.subscribe(
        { query, variables, operationName },
        {
          next: (result) => feed.results.push(result),
          error: (errors) => {
            if (Array.isArray(errors)) feed.results.push({ errors });
            feed.ended = true;
          },
          complete: () => (feed.ended = true),
        },
      );
      return feed;
    }

    async function first(...operation) {
      const feed = run(...operation);
      await expect.poll(() => feed.results.length, { interval: 2 }).toBeGreaterThan(0);
      feed.stop();
      return feed.results[0];
    }

    /** Subscribes, and waits for the first message. */
    async function watch(args, fields = BOARD, name = 'scoreboardUpdated') {
      const feed = run(`subscription { ${field(name, args, fields)} }`);
      const seen = () => feed.results.map(valueOf);
      const until = (wanted) =>
        expect
          .poll(() => ({ last: seen().at(-1) }), { interval: 2 })
          .toMatchObject({ last: wanted });
      await expect.poll(() => feed.results.length, { interval: 2 }).toBeGreaterThan(0);
      seen();
      return { feed, seen, until, versions: () => seen().map((board) => board?.version ?? null) };
    }

    return { run, first, watch, closes, client };
  }

  /** A socket with no client library on it, for behaving badly. */
  async function bareSocket(options = {}) {
    const ws = new WebSocket(socketUrl, 'graphql-transport-ws', options);
    const messages = [];
    const closed = new Promise((resolve) => ws.on('close', resolve));
    const say = (message) => ws.send(JSON.stringify(message));
    onTestFinished(() => ws.terminate());
    await new Promise((resolve, reject) => {
      ws.on('open', () => say({ type: 'connection_init', payload: auth }));
      ws.once('message', resolve).once('close', resolve).on('error', reject);
    });
    ws.on('message', (data) => messages.push(JSON.parse(data)));
    const subscribe = (id, query) => say({ id, type: 'subscribe', payload: { query } });
    return { ws, messages, closed, say, subscribe };
  }

  return {
    url,
    auth,
    send,
    post,
    query,
    mutate,
    socket,
    bareSocket,
    as: (other) => clientOf(url, other),
    watch: (...args) => socket().watch(...args),
    board: (address, fields = BOARD) => query('scoreboard', address, fields),

    /** Starts a game, and returns its address. */
    async start(args = {}) {
      return (await mutate('startGame', args, 'scoreboard { gameId }')).scoreboard;
    },

    /** Rolls each ball in turn, and returns the last board. A string is one mark for each character. */
    async bowl(address, balls) {
      const list = typeof balls === 'string' ? [...balls.replaceAll(' ', '')] : balls;
      const roll = (ball, fields?) => mutate('roll', { ...address, ...asCall(ball) }, fields);
      for (const ball of list.slice(0, -1)) await roll(ball, 'replayed');
      return (await roll(list.at(-1))).scoreboard;
    },
  };
}

export const named = (...names) => names.map((name) => ({ name }));

export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
