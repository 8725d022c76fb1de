// What an operator may do to the store while a node is still running on it.
import { expect, test } from 'vitest';
import { pinfall } from '../support/cli.js';
import { refused } from '../support/client.js';
import { serve } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const change = (api, ...statements) =>
  api.database.write(async (sql) => {
    for (const statement of statements) await sql.all(statement);
  });

async function expectStopped(api) {
  await refused(api.bowl({ lane: 1 }, '1'), 'UNAVAILABLE');
  await refused(api.board({ lane: 1 }), 'UNAVAILABLE');
  expect((await fetch(`${api.url}/readyz`)).status).toBe(503);
  expect(await (await api.bareSocket()).closed).toBe(1012);
}

onBothStores((newStore) => {
  async function bowling() {
    const db = await newStore();
    const api = await serve({ db });
    await api.start({ lane: 2 });
    await api.bowl(await api.start({ lane: 1 }), '111');
    return { db, api };
  }

  test.each(['before', 'after'])(
    'a node stops for good after a restore, which it first sees %s another has bowled past it',
    async (when) => {
      const { db, api } = await bowling();
      const { closed } = await api.bareSocket();
      if (when === 'after') await api.centre.follower.stop();
      await change(api, 'DELETE FROM events WHERE position > 2');
      if (when === 'before') await expectStopped(api);

      const fresh = await serve({ db });
      await fresh.bowl({ lane: 2 }, '2222');
      await expectStopped(api);
      expect(await closed).toBe(1012);
      expect((await fresh.bowl({ lane: 1 }, 'X')).version).toBe(2);
      expect((await pinfall(['export', '--db', db])).code).toBe(0);
    },
  );

  test('the log takes no version of a game but the next, whatever a node believes', async () => {
    const { api } = await bowling();
    await api.bowl({ lane: 2 }, 'X');
    await change(api, 'DELETE FROM events WHERE position = 5');
    await refused(api.bowl({ lane: 1 }, '1'), 'UNAVAILABLE');
    expect(api.logs.at(-1).reason).toMatch(/lacks version 4/);
  });

  test('a node writes nothing once a newer Pinfall has upgraded the store', async () => {
    const { db, api } = await bowling();
    await api.centre.follower.stop();
    await change(api, 'INSERT INTO pinfall_formats VALUES (99)');
    await expectStopped(api);
    expect((await pinfall(['serve', '--port=0', '--db', db])).stderr).toMatch(/a newer Pinfall/);
  });

  test.each([
    ['of a newer format', 99, '{"type":"LaneCleared","lane":"2"}'],
    ['that is unknown, and has no game', 2, '{"type":"RoofMended"}'],
  ])('an event %s is never skipped', async (_, format, event) => {
    const { api } = await bowling();
    await change(
      api,
      `INSERT INTO events (position, at, scope, format, event) VALUES (6, '', 'desk', ${format}, '${event}')`,
    );
    await expectStopped(api);
  });
});
