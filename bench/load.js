import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { TOKEN } from './processes.js';
import { percentile, range } from './report.js';
import { BOARD, checkBoard, operationFor, WATCH } from './work.js';

const WARM_UP_MS = 3000;
const MEASURE_MS = 4000;
const STUCK_MS = 20_000;

const agent = new Agent({ keepAlive: true });

export function post({ url }, operation, credentials = TOKEN) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${credentials}` };
  return new Promise((resolve, reject) => {
    request(`${url}/graphql`, { method: 'POST', agent, headers }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
      response.on('end', () => {
        const { data, errors } = JSON.parse(text);
        if (errors) reject(new Error(errors[0].message));
        else resolve(data);
      });
    })
      .on('error', reject)
      .end(JSON.stringify(operation));
  });
}

/** Starts a game and takes it to version 4,998, with a ball that can be taken back. Returns its id. */
export async function makeLongGame(server, lane) {
  const roll = `roll(lane: "${lane}", pins: 1) { replayed }`;
  const start = `mutation { startGame(lane: "${lane}") { scoreboard { id } } ${roll} }`;
  const { id } = (await post(server, { query: start })).startGame.scoreboard;
  const pair = `mutation { ${roll} undo(lane: "${lane}") { replayed } }`;
  for (let version = 2; version < 4998; version += 2) await post(server, { query: pair });
  return id;
}

/** Subscribes to a lane. `onBoard` gets the bytes of each payload that has a game in it. */
export function watch({ url }, lane, onBoard) {
  const socket = new WebSocket(`${url}/graphql`, 'graphql-transport-ws', {
    skipUTF8Validation: true,
  });
  const say = (message) => socket.send(JSON.stringify(message));
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('open', () => say({ type: 'connection_init' }));
    socket.on('message', (data) => {
      if (data.length > 1000) return onBoard(data.subarray(data.indexOf('"payload":') + 10, -1));
      const { type } = JSON.parse(data);
      if (type === 'pong') resolve(socket);
      if (type !== 'connection_ack') return;
      // An id of its own, as a stock client's has.
      say({ id: randomUUID(), type: 'subscribe', payload: { query: WATCH, variables: { lane } } });
      say({ type: 'ping' });
    });
  });
}

/** A function that bowls a lane's next ball, waits until every screen has it, and returns each wait. */
export async function openLane(server, lane, screens, watched = server) {
  const query = `mutation { createKey(lane: "${lane}") { key } }`;
  const key = server.hasKeys ? (await post(server, { query })).createKey.key : TOKEN;
  let step = -1;
  let ball;

  for (let count = 0; count < screens; count++) {
    let seen = -1;
    await watch(watched, lane, (payload) => {
      if (++seen !== step) throw new Error(`A screen on lane ${lane} is out of step.`);
      // The first copy is checked against the rules, and the rest against the first.
      if (!ball.payload) {
        checkBoard(JSON.parse((ball.payload = payload)).data.scoreboardUpdated, step);
      } else if (!payload.equals(ball.payload)) {
        throw new Error(`Screens on lane ${lane} disagree.`);
      }
      if (ball.waits.push(performance.now() - ball.sent) === screens) ball.shown();
    });
  }

  return async () => {
    const operation = operationFor(lane, ++step, screens > 0 ? 'version' : BOARD, randomUUID());
    const shown = new Promise(
      (resolve) => (ball = { sent: performance.now(), waits: [], shown: resolve }),
    );
    const { answer } = await post(server, operation, key);
    if (screens > 0) return shown.then(() => ball.waits);
    checkBoard(answer.scoreboard, step);
    return [performance.now() - ball.sent];
  };
}

/** Keeps every lane bowling for a while. A unit of work is a push or, with no screens, a roll. */
export async function load(servers, { lanes, screens, watched }) {
  const opening = range(lanes).map((at) =>
    openLane(servers[at % servers.length], String(at + 1), screens, watched),
  );
  const bowlers = await Promise.all(opening);
  // A peer doesn't say when a subscription has begun.
  await setTimeout(500);

  async function bowlFor(ms) {
    const waits = [];
    const end = performance.now() + ms;
    const bowling = bowlers.map(async (bowl) => {
      while (performance.now() < end) waits.push(...(await bowl()));
    });
    const stuck = setTimeout(ms + STUCK_MS, 'stuck', { ref: false });
    if ((await Promise.race([Promise.all(bowling), stuck])) === 'stuck') {
      throw new Error('A push never came.');
    }
    return waits;
  }
  const cpuSeconds = async () =>
    (await Promise.all(servers.map((server) => server.usage()))).reduce(
      (sum, used) => sum + used.cpuSeconds,
      0,
    );

  await bowlFor(WARM_UP_MS);
  const [cpuBefore, began] = [await cpuSeconds(), performance.now()];
  const waits = await bowlFor(MEASURE_MS);
  const seconds = (performance.now() - began) / 1000;
  return {
    'Per CPU second': waits.length / ((await cpuSeconds()) - cpuBefore),
    'Per second': waits.length / seconds,
    'p50 ms': percentile(waits, 50),
    'p99 ms': percentile(waits, 99),
  };
}
