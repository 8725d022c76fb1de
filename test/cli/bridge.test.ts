import { once } from 'node:events';
import { createServer } from 'node:http';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { begin, pinfall, withEnv } from '../support/cli.js';
import { named } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { serve } from '../support/server.js';

const LANE = { lane: 7 };
/** People don't enter a ball in the very instant that it is thrown. */
const A_MOMENT_MS = 120;

const cut = (response) => response.destroy();
const badGateway = (body) => (response) =>
  response.writeHead(502, { 'content-type': 'application/json' }).end(JSON.stringify(body));

/** An HTTP proxy. While it has a `fault`, that answers in the server's place. */
async function proxyTo({ url }) {
  const proxy = { url: '', fault: null, failures: 0, losesARollsAnswer: false, clockAheadMs: 0 };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (!proxy.fault) {
      const headers = {
        'content-type': 'application/json',
        authorization: request.headers.authorization,
      };
      const answer = await (
        await fetch(`${url}/graphql`, { method: 'POST', headers, body })
      ).text();
      const later = (time) => new Date(Date.parse(time) + proxy.clockAheadMs).toISOString();
      if (!proxy.losesARollsAnswer || !body.includes('mutation')) {
        return response.end(answer.replace(/\d{4}-[\d-]+T[\d:.]+Z/g, later));
      }
      Object.assign(proxy, { losesARollsAnswer: false, fault: cut });
    }
    proxy.failures++;
    proxy.fault(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}

async function keyFor(api, args) {
  withEnv({ PINFALL_KEY: (await api.mutate('createKey', args, 'key')).key });
}

async function bridgeOn(api, lane, faults = {}) {
  const proxy = Object.assign(await proxyTo(api), faults);
  await keyFor(api, { lane });
  const stdin = new PassThrough();
  const { printed, exited, terminal } = begin(['bridge', `${lane}`, '--url', proxy.url], { stdin });
  await expect.poll(() => printed.stderr).toMatch(/^Ready|^No answer/);
  const linesIn = (output) => output.split('\n').filter(Boolean);
  return {
    proxy,
    printed,
    exited,
    terminal,
    async sees(...balls) {
      await setTimeout(5);
      stdin.write(balls.map((ball) => `${ball}\n`).join(''));
      await setTimeout(A_MOMENT_MS);
    },
    /** Mends the link, and lets it finish. */
    async end() {
      proxy.fault = null;
      stdin.end();
      const code = await exited;
      const missed = linesIn(printed.stderr).filter((line) => line.startsWith('Not entered'));
      return { code, entered: linesIn(printed.stdout), missed };
    },
  };
}

/** Ann's game on lane 7 of a private server, with a bridge. */
async function lane7(game = {}, faults = {}) {
  const api = await serve({ token: TOKEN, private: true });
  await api.start({ ...LANE, bowlers: named('Ann'), ...game });
  const marks = async () =>
    (await api.board(LANE, 'bowlers { notation }')).bowlers.map((each) => each.notation).join(', ');
  return { api, marks, ...(await bridgeOn(api, 7, faults)) };
}

test('it enters balls and fouls, and scores nothing for a line that is no ball', async () => {
  const { printed, sees, end, marks } = await lane7();
  await sees('7-10', '5');
  await expect.poll(() => printed.stderr).toContain('Not entered');
  await sees('', 'camera error 2', 'None', 'F\r');
  expect(await end()).toEqual({
    code: 1,
    entered: [
      'Bowler 1 rolled (8) in frame 1.',
      'Bowler 1 rolled / in frame 1.',
      'Bowler 1 rolled F in frame 2.',
    ],
    missed: [
      'Not entered (5): Pin 5 has already fallen, so it can’t be left standing.',
      'Not entered (): That isn’t a ball.',
      'Not entered (camera error 2): That isn’t a ball.',
    ],
  });
  expect(await marks()).toBe('(8)/|F');
});

test('a strike whose answer is lost, and a held one that is entered by hand, are two strikes', async () => {
  const { api, proxy, sees, end, marks } = await lane7({}, { losesARollsAnswer: true });
  await sees('none');
  await expect.poll(() => proxy.failures).toBeGreaterThan(0);
  await sees('none');
  await api.bowl(LANE, 'X');
  expect(await end()).toMatchObject({ code: 0, missed: [] });
  expect(await marks()).toBe('X|X');
});

test('balls are held if the link is down from the start', async () => {
  const { sees, end, marks } = await lane7({}, { fault: cut });
  await sees('10', 'none', 'none');
  expect((await end()).code).toBe(0);
  expect(await marks()).toBe('9/|X');
});

test('balls are held if the link drops just after nextGame', async () => {
  const { api, proxy, sees, end, marks } = await lane7();
  await sees('none');
  await expect.poll(marks).toBe('X');
  await api.mutate('abandonGame', LANE);
  await api.mutate('nextGame', LANE);
  proxy.fault = cut;
  await sees('10', 'none', 'none');
  expect((await end()).code).toBe(0);
  expect(await marks()).toBe('9/|X');
});

test.each([
  ['nothing', { message: 'Bad gateway' }],
  ['errors', { errors: [{ message: 'Bad gateway', extensions: { code: 'BAD_GATEWAY' } }] }],
])('a proxy’s 502 with %s in its JSON is no answer', async (_, body) => {
  const { proxy, printed, sees, end, marks } = await lane7();
  proxy.fault = badGateway(body);
  await sees('none');
  await expect.poll(() => printed.stderr).toContain('Holding balls');
  expect((await end()).code).toBe(0);
  expect(await marks()).toBe('X');
});

describe('while 9, / and X are held', () => {
  const bowl = (balls) => (api) => api.bowl(LANE, balls);
  const all =
    (...steps) =>
    async (api) => {
      for (const step of steps) {
        await (typeof step === 'string' ? api.mutate(step, LANE) : step(api));
      }
    };
  const addLate = (api) => api.mutate('addBowler', { ...LANE, bowler: { name: 'Late' } });
  const rename = (api) => api.mutate('updateBowler', { ...LANE, bowlerNumber: 1, name: 'Al' });

  test.each([
    ['the first is entered by hand', bowl('9'), '9/|X', []],
    ['all are entered by hand', bowl('9/X'), '9/|X', []],
    ['the first is entered and undone', all(bowl('9'), 'undo'), '9/|X', []],
    ['the bowler is renamed', rename, '9/|X', []],
    [
      'another ball is entered',
      bowl('X'),
      'X',
      [/Someone entered X/, /out of step/, /out of step/],
    ],
    ['a bowler is added', addLate, '9, ', [/moved on/, /out of step/]],
    ['the game is abandoned', all('abandonGame'), '', [/moved on/, /out of step/, /out of step/]],
    ['another game starts', all('abandonGame', 'startGame'), '', Array(3).fill(/before this game/)],
    ['the lane is cleared', all('abandonGame', 'clearLane'), null, Array(3).fill(/has no game/)],
  ])('%s', async (_, meanwhile, sheet, reasons) => {
    const { api, proxy, sees, end, marks } = await lane7();
    proxy.fault = cut;
    await sees('10', 'none', 'none');
    await meanwhile(api);
    expect((await end()).missed).toEqual(reasons.map((reason) => expect.stringMatching(reason)));
    if (sheet !== null) expect(await marks()).toBe(sheet);
  });
});

test.each([-3_600_000, 3_600_000])(
  'a ball that was entered before an outage is no copy, with the server’s clock %i ms ahead',
  async (clockAheadMs) => {
    const { api, proxy, sees, end, marks } = await lane7({}, { clockAheadMs });
    await api.bowl(LANE, 'X');
    proxy.fault = cut;
    await sees('none', 'none');
    await api.bowl(LANE, 'X');
    await end();
    expect(await marks()).toBe('X|X|X');
  },
);

test('under no-tap, an X by hand is the nine that was held', async () => {
  const { api, proxy, sees, end, marks } = await lane7({ rules: { noTap: 9 } });
  proxy.fault = cut;
  await sees('10', '7 10');
  await api.bowl(LANE, 'X');
  expect((await end()).code).toBe(0);
  expect(await marks()).toBe('X|(8)');
});

test('a ball from the warm-up doesn’t score once that is over, and one from after it does', async () => {
  const { api, proxy, printed, sees, end, marks } = await lane7({ warmUp: true });
  await sees('7');
  await expect.poll(() => printed.stdout).toMatch(/warm-up/i);
  proxy.fault = cut;
  await sees('none');
  await api.mutate('updateGame', { ...LANE, warmUp: false });
  await sees('10');
  expect((await end()).missed).toEqual([expect.stringMatching(/\(none\).*warm-up/)]);
  expect(await marks()).toBe('9');
});

test.each([
  ['is away', 'updateBowler', { away: true }, 'X, , '],
  ['has their ball entered out of turn', 'roll', { mark: 'X' }, 'X, X, '],
])('a held ball goes to no one else when its bowler %s', async (_, name, args, sheet) => {
  const { api, proxy, sees, end, marks } = await lane7({ bowlers: named('Ann', 'Bo', 'Cy') });
  proxy.fault = cut;
  await sees('none', 'none');
  await api.mutate(name, { ...LANE, bowlerNumber: 2, ...args });
  expect((await end()).missed).toEqual([expect.stringContaining('moved on')]);
  expect(await marks()).toBe(sheet);
});

test('a change between two held balls counts for the second', async () => {
  const { api, proxy, sees, end, marks } = await lane7({ bowlers: named('Ann', 'Bo', 'Cy') });
  proxy.fault = cut;
  await sees('none');
  await api.mutate('updateBowler', { ...LANE, bowlerNumber: 2, away: true });
  await sees('7');
  expect([(await end()).code, await marks()]).toEqual([0, 'X, , 9']);
});

test('a held ball that can’t be takes those behind it along', async () => {
  const { proxy, sees, end, marks } = await lane7();
  proxy.fault = cut;
  await sees('10', '7 10', 'none');
  expect([(await end()).missed.length, await marks()]).toEqual([2, '9']);
});

describe('on a pair', () => {
  /** Ann starts on the left, and Bo on the right. */
  async function pair(game = {}) {
    const bowlers = [
      { name: 'Ann', team: 'Reds' },
      { name: 'Bo', team: 'Blues' },
    ];
    const { api, marks, ...left } = await lane7({ secondLane: 8, bowlers, ...game });
    const right = await bridgeOn(api, 8);
    return { marks, left, right };
  }

  test.each([
    ['is back first', cut],
    ['never lost its link', null],
  ])('a bridge that %s waits for the other lane’s balls', async (_, fault) => {
    const { marks, left, right } = await pair();
    [left.proxy.fault, right.proxy.fault] = [fault, cut];
    await Promise.all([left.sees('none'), right.sees('none')]);
    await Promise.all([left.sees('7'), right.sees('4 7')]);
    const leftEnded = left.end();
    await expect.poll(() => left.printed.stderr).toContain('No one is up on lane 7. Holding');
    expect([(await right.end()).code, (await leftEnded).code]).toEqual([0, 0]);
    expect(await marks()).toBe('X|8, X|9');
  });

  test.each([
    ['up', null],
    ['down', cut],
  ])('a stray ball scores for no one, with the link %s', async (_, fault) => {
    const { marks, left, right } = await pair();
    left.proxy.fault = fault;
    await left.sees('none');
    await left.sees('1 2 3');
    await right.sees('none');
    await left.sees('none');
    expect((await left.end()).missed).toEqual(['Not entered (1 2 3): No one was up on lane 7.']);
    expect(await marks()).toBe('X, X|X');
  });

  test('a warm-up ball keeps its lane', async () => {
    const { right } = await pair({ warmUp: true });
    await right.sees('7');
    expect((await right.end()).entered).toEqual([expect.stringContaining('lane 8')]);
  });
});

test('when its key ends it stops, with its input still open, and names the balls that it had', async () => {
  const { api, printed, exited, sees } = await lane7();
  await api.mutate('revokeKeys', LANE, 'replayed');
  await sees('7', '8');
  expect(await exited).toBe(1);
  expect(printed.stderr).toMatch(
    /has stopped.*revoked.*\nCheck the sheet for \(7\).\nCheck the sheet for \(8\).\n$/,
  );
});

test('when it is stopped, it names the balls that it was holding', async () => {
  const { proxy, terminal, printed, exited, sees } = await lane7();
  proxy.fault = cut;
  await sees('7');
  terminal.emit('SIGTERM');
  expect(await exited).toBe(1);
  expect(printed.stderr).toMatch(/Check the sheet for \(7\).\n$/);
});

test.each([
  ['no key', null, '7', /is missing/],
  ['a TV’s key', { lane: 7, readOnly: true }, '7', /can only watch/],
  ['a lane that the centre lacks', 'the token', '9', /no lane 9/],
  ['another lane’s key', { lane: 8 }, '07', /lane 8’s/],
])('with %s it stops before any ball', async (_, key, lane, cause) => {
  const api = await serve({ token: TOKEN, lanes: ['7', '8'] });
  if (key === 'the token') withEnv({ PINFALL_KEY: TOKEN });
  else if (key) await keyFor(api, key);
  const { code, stderr } = await pinfall(['bridge', lane, '--url', api.url], {
    stdin: new PassThrough(),
  });
  expect([code, stderr]).toEqual([1, expect.stringMatching(cause)]);
});

test('an address that isn’t one is refused', async () => {
  const { code, stderr } = await pinfall(['bridge', '7', '--url', 'localhost:4000']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Give an address such as')]);
});
