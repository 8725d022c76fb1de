// Whatever goes wrong once a ball is on disk, it is stored once and the next ball is taken.
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve as serveAsALibrary } from '../../src/server.js';
import { unavailable } from '../../src/store/database.js';
import { clientOf, refused } from '../support/client.js';
import { rollDirectly, serve } from '../support/server.js';

function fail() {
  throw new Error('A fault of ours');
}

const notationOn = async (api) => (await api.board({ lane: 1 })).bowlers[0].notation;

test.each(['committed', 'step'])('a listener to “%s” that throws doubles no ball', async (news) => {
  const api = await serve();
  await api.start({ lane: 1 });
  api.centre.news.once(news, fail);
  await Promise.all([rollDirectly(api, 1, 1), rollDirectly(api, 1, 2)]);
  await api.bowl({ lane: 1 }, '3');
  expect(await notationOn(api)).toBe('12|3');
  expect(api.logs.at(-1).err.message).toBe('A fault of ours');
});

test('a ball that the node fails to apply is answered, and read back from the log', async () => {
  const api = await serve();
  await api.start({ lane: 1 });
  vi.spyOn(api.centre.follower.replay, 'apply').mockImplementationOnce(fail);
  expect(await api.bowl({ lane: 1 }, '7')).toMatchObject({ version: 2 });
  expect(await notationOn(api)).toBe('7');
});

test('screens that may have missed a ball are told to come back', async () => {
  const api = await serve();
  const { closed } = await api.bareSocket();
  api.centre.news.prependOnceListener('step', fail);
  await api.start({ lane: 1 });
  expect(await closed).toBe(1012);
});

test('a listener that throws on a store’s fault doesn’t stop the writer', async () => {
  const api = await serve();
  await api.start({ lane: 1 });
  api.centre.news.on('failed', fail).on('fault', fail);
  vi.spyOn(api.database, 'write').mockRejectedValueOnce(unavailable(new Error('disk full')));
  await refused(api.bowl({ lane: 1 }, '1'), 'UNAVAILABLE');
  await api.bowl({ lane: 1 }, '2');
  expect(await notationOn(api)).toBe('2');
});

test('a log that throws stops nothing', async () => {
  const server = await serveAsALibrary({ port: 0, db: ':memory:', log: { write: fail } });
  onTestFinished(server.close);
  const api = clientOf(server.url);
  await api.start({ lane: 1 });
  expect(await api.bowl({ lane: 1 }, 'X')).toMatchObject({ version: 2 });
});
