import { afterAll, beforeAll, describe, inject } from 'vitest';
import { scratch } from './scratch.js';

const stores = inject('stores');
// The quick tests don't even look for it.
const { noPostgres, startPostgres } = stores.includes('PostgreSQL')
  ? await import('./postgres.js')
  : {};

/** Runs a suite on each store that its project names. It is given a function that names a new, empty store. */
export function onBothStores(suite) {
  if (stores.includes('SQLite')) describe('SQLite', () => suite(() => scratch()));
  if (!stores.includes('PostgreSQL')) return;

  describe.skipIf(noPostgres)('PostgreSQL', () => {
    let postgres;
    beforeAll(async () => void (postgres = await startPostgres()));
    afterAll(() => postgres.stop());
    suite(() => postgres.newDatabase());
  });
}
