import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../src/server.js';
import { clientOf, refused } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { scratch } from '../support/scratch.js';

async function embedded(options) {
  const server = await serve({ port: 0, db: ':memory:', ...options });
  onTestFinished(server.close);
  return { ...server, api: clientOf(server.url, options.token) };
}

test('it takes the settings as options', async () => {
  const lines = [];
  const log = { write: (line) => lines.push(JSON.parse(line)) };
  const { api } = await embedded({
    lanes: '1-2',
    token: TOKEN,
    private: true,
    allowOrigin: 'HTTPS://a.example/',
    log,
  });
  expect(await api.query('lanes', {}, 'id')).toEqual([{ id: '1' }, { id: '2' }]);
  await refused(api.as(undefined).query('lanes', {}, 'id'), 'UNAUTHENTICATED');
  expect(
    (await api.send({ query: '{ lanes { id } }' }, { origin: 'https://a.example' })).status,
  ).toBe(200);
  expect(lines).toMatchObject([{ msg: 'serving' }]);
});

test('closing frees its port and its store, and can be done twice', async () => {
  const db = scratch();
  const first = await embedded({ db, lanes: [7, 'Left'] });
  await first.api.bowl(await first.api.start({ lane: 'left' }), 'X');
  await Promise.all([first.close(), first.close()]);
  const second = await embedded({ db, port: Number(new URL(first.url).port) });
  expect((await second.api.watch({ lane: 'left' }, 'version')).versions()).toEqual([2]);
});

test('its refusals name options, and no flag or variable', async () => {
  const { api } = await embedded({});
  const refusal = async (headers) => (await (await api.send({}, headers)).json()).errors[0].message;
  expect(await refusal({ via: 'a proxy' })).toMatch(/Set `token`\.$/);
  expect(await refusal({ origin: 'https://a.example' })).toMatch(/`allowOrigin` and `trustProxy`/);
});

test.each([
  [{ host: '0.0.0.0' }, /set `token` to/],
  [{ private: true }, /use `private`, set `token` to/],
  [{ trustProxy: true }, /use `trustProxy`, set `token` to/],
  [{ token: 'short' }, /^`token` must be 16/],
  [{ demo: true, db: 'a.db' }, /`demo` can’t be used with `db`/],
  [{ tokn: TOKEN }, /no option `tokn`/],
  [{ lanes: '9-1' }, /lower lane first/],
  [{ allowOrigin: ['*'] }, /Give an origin/],
  [{ rateLimit: 0 }, /rate limit/],
  [{ port: -1 }, /port -1/],
])('%o is refused with the cause', async (options, cause) => {
  await expect(embedded(options)).rejects.toThrow(cause);
});
