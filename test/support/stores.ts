import { afterAll, beforeAll, describe } from 'vitest';
import { noPostgres, startPostgres } from './postgres.js';
import { scratch } from './scratch.js';

/** Runs a suite on SQLite and on PostgreSQL. It is given a function that names a new, empty store. */
export function onBothStores(suite) {
  describe('SQLite', () => suite(() => scratch()));

  describe.skipIf(noPostgres)('PostgreSQL', () => {
    let postgres;
    beforeAll(async () => void (postgres = await startPostgres()));
    afterAll(() => postgres.stop());
    suite(() => postgres.newDatabase());
  });
}
