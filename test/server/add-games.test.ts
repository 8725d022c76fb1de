import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../src/spreadsheets/limits.js';
import { range } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { gamesOn } from '../support/past-games.js';
import { serve } from '../support/server.js';

const FILE = 'Name,Date,Score\nAnn,3/4/25,150';
const DESK = { authorization: `Bearer ${TOKEN}` };

const send = (api, search, body = FILE, headers = DESK) =>
  fetch(`${api.url}/add-games?${search}`, { method: 'POST', headers, body });

const reportsIn = async (response) =>
  (await response.text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a dry run reports what the real one then adds', async () => {
  const api = await serve({ token: TOKEN });
  const preview = await reportsIn(await send(api, 'order=day-first&name=&dryRun'));
  expect(preview).toMatchObject([{ added: 1, sample: ['2025-04-03 Ann 150'], done: true }]);
  expect(await gamesOn(api)).toEqual([]);
  expect(await reportsIn(await send(api, 'order=day-first'))).toEqual(preview);
  expect(await gamesOn(api)).toEqual(['2025-04-03 Ann 150']);
});

test('only the desk may send a file, from a page of ours', async () => {
  const api = await serve({ token: TOKEN });
  const { key } = await api.mutate('createKey', { lane: 1 }, 'key');
  const callers = [
    {},
    { authorization: `Bearer ${key}` },
    { ...DESK, origin: 'https://elsewhere.example' },
  ];
  const answers = await Promise.all(
    callers.map((headers) => send(api, 'order=day-first&dryRun', FILE, headers)),
  );
  expect(answers.map(({ status }) => status)).toEqual([401, 403, 403]);
});

test.each([
  ['', FILE, 400, /whether the day or the month/],
  ['order=day-first&dryrun', FILE, 400, /no choice “dryrun”/],
  ['order=dmy', FILE, 400, /order must be/],
  ['order=day-first&replace=0', FILE, 400, /replace must be true or false/],
  ['order=day-first&replace&also', FILE, 400, /replace or also, not both/],
  ['order=day-first', 'too large', 413, /at most 25 MB/],
])('?%s is refused, and adds nothing: %#', async (search, body, status, cause) => {
  const api = await serve({ token: TOKEN });
  const response = await send(api, search, status === 413 ? FILE.padEnd(MAX_FILE_BYTES + 1) : body);
  expect(response.status).toEqual(status);
  expect((await response.json()).errors[0].message).toMatch(cause);
  expect(await gamesOn(api)).toEqual([]);
});

test('a ball is entered in the middle of a long file', async () => {
  const api = await serve({ token: TOKEN });
  await api.start({ lane: 1 });
  const rows = range(1, 3000).map((at) => `Ann,2025-03-04,${1 + (at % 300)}`);
  const order = [];
  api.centre.news.on('step', ({ entry }) => order.push(entry.event.type));
  const response = await send(api, '', `Name,Date,Score\n${rows.join('\n')}`);
  await api.bowl({ lane: 1 }, 'X');
  expect((await reportsIn(response)).at(-1)).toMatchObject({ added: 3000, done: true });
  expect(order).toHaveLength(3001);
  expect(order.at(-1)).toBe('GameStarted');
});
