// Each time that a scope's keys were revoked, so that a node can start without reading the whole log.
import type { KeysRevoked } from '../../log/entry.js';
import type { Sql } from '../database.js';
import type { Index } from './index.js';

export const revocationsIndex: Index = {
  table: 'revocations',
  create: ({ bigint }) => [
    `CREATE TABLE revocations (position ${bigint} PRIMARY KEY, scope TEXT NOT NULL, generation ${bigint} NOT NULL)`,
  ],
  update: (sql, steps) =>
    sql.insert(
      'revocations',
      steps
        .filter((step) => step.kind === 'keys')
        .map(({ entry, revoked }) => ({
          position: entry.position,
          scope: revoked.of,
          generation: revoked.generation,
        })),
    ),
};

export function generationsAt(
  sql: Pick<Sql, 'all'>,
  position: number,
): Promise<{ scope: KeysRevoked['of']; generation: number }[]> {
  return sql.all(
    'SELECT scope, MAX(generation) AS generation FROM revocations WHERE position <= $1 GROUP BY scope',
    position,
  );
}
