// Whatever was accepted can be restored, and a restore revives no key.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_EVENT_LENGTH } from '../../src/store/append.js';
import { Log } from '../../src/store/log.js';
import { Replay } from '../../src/store/replay.js';
import { pinfall, pinfallIn } from '../support/cli.js';
import { range, refused } from '../support/client.js';
import { RULES } from '../support/given.js';
import { TOKEN } from '../support/keys.js';
import { leagueOf, newLeague } from '../support/league.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

async function backupOf(db) {
  const file = scratch('backup.jsonl');
  expect((await pinfall(['export', file, '--db', db])).code).toBe(0);
  return file;
}

onBothStores((newStore) => {
  async function restored(file, ...flags) {
    const db = await newStore();
    const { stdout, stderr } = await pinfall(['import', file, '--db', db, ...flags]);
    expect(stderr).toBe('');
    return { ...(await serve({ db, token: TOKEN })), db, said: stdout };
  }

  test('the largest league is restored', async () => {
    const db = scratch();
    const teams = range(1, 64).map((team) => ({
      name: `Team ${team}`,
      roster: range(1, 20).map((at) => ({ name: `${team}-${at} ${'ё'.repeat(25)}` })),
    }));
    const lanes = range(1, 64).map((lane) => `lane-${lane}`.padEnd(32, '_'));
    const league = await newLeague(await serve({ db }), { teams, schedule: { weeks: 60, lanes } });
    const file = await backupOf(db);
    expect(readFileSync(file, 'utf8').split('\n')[1].length).toBeGreaterThan(400_000);
    expect(await leagueOf(await restored(file), league.id).standings()).toEqual(
      await league.standings(),
    );
  });

  async function keyAndBackup() {
    const db = scratch();
    const desk = await serve({ db, token: TOKEN });
    await desk.start({ lane: 1 });
    const newKey = async () => (await desk.mutate('createKey', { lane: 1 }, 'key')).key;
    const [key, file] = [await newKey(), await backupOf(db)];
    await desk.mutate('revokeKeys', { lane: 1 }, 'replayed');
    return { key, laterKey: await newKey(), file };
  }

  test('an import ends every earlier key and says so, and the desk can make new ones', async () => {
    const { key, laterKey, file } = await keyAndBackup();
    const desk = await restored(file);
    expect(desk.said).toContain('All earlier keys have ended');
    await refused(desk.as(key).bowl({ lane: 1 }, 'X'), 'UNAUTHENTICATED');
    await refused(desk.as(laterKey).bowl({ lane: 1 }, 'X'), 'UNAUTHENTICATED');

    const fresh = desk.as((await desk.mutate('createKey', { lane: 1 }, 'key')).key);
    expect((await fresh.bowl({ lane: 1 }, 'X')).version).toBe(2);
    await desk.mutate('revokeKeys', { lane: 1 }, 'replayed');
    await refused(fresh.bowl({ lane: 1 }, 'X'), 'UNAUTHENTICATED');
  });

  test('--keep-keys keeps those that work, and brings back none that a restore ended', async () => {
    const { key, file } = await keyAndBackup();
    expect(
      (await (await restored(file, '--keep-keys')).as(key).bowl({ lane: 1 }, 'X')).version,
    ).toBe(2);
    const moved = await restored(await backupOf((await restored(file)).db), '--keep-keys');
    await refused(moved.as(key).bowl({ lane: 1 }, 'X'), 'UNAUTHENTICATED');
  });
});

test('an event that an import would refuse is never stored', async () => {
  const { centre, database } = await serve();
  const bowlers = [{ name: 'A'.repeat(MAX_EVENT_LENGTH) }];
  const command = { type: 'startGame', lane: null, bowlers, rules: RULES };
  const author = { scope: 'desk', keyGeneration: 0, permit: () => null };
  await expect(centre.submitter()({ command, requestId: null, author })).rejects.toThrow(
    /too long/,
  );
  expect(await new Log(database).length()).toBe(0);
});

test('however many leagues take turns in a log, a replay goes back for each at most once', async () => {
  const api = await serve();
  const leagues = await Promise.all(range(1, 20).map(() => newLeague(api)));
  for (const round of range(1, 10)) {
    for (const league of leagues) await league.change('updateLeague', { name: `Round ${round}` });
  }
  let rowsRead = 0;
  const all = (...statement) =>
    api.database.all(...statement).then((rows) => ((rowsRead += rows.length), rows));
  const steps = await new Replay().readPage(new Log({ all }), 1000);
  expect(steps.at(-1).after).toMatchObject({ name: 'Round 10', version: 11 });
  expect(rowsRead).toBeLessThan(2 * steps.length);
});

test('an import with no store named says which one it made, and leaves none if it is refused', () => {
  const cwd = dirname(scratch());
  expect(pinfallIn(cwd, ['import', resolve('README.md')]).stderr).toMatch(/^Nothing was imported/);
  expect(readdirSync(cwd)).toEqual([]);
  const { stdout } = pinfallIn(cwd, ['import', resolve('test/fixtures/format-1.jsonl')]);
  expect(stdout).toContain(`a new store, ${join(cwd, 'pinfall.db')}`);
});
