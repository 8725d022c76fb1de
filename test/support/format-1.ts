import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { openPostgres } from '../../src/store/postgres.js';
import { openSqlite } from '../../src/store/sqlite.js';

const UUID = /[\da-f]{8}-[\da-f-]{27}/g;

/** Makes a store with the tables of the format-1 fixture, and its evening played many times over. */
export async function storeInFormat1(db, copies) {
  const bytes = readFileSync('test/fixtures/format-1.sqlite');
  // Marks the copy in memory as having no write-ahead log.
  const fixture = new Sqlite(bytes.fill(1, 18, 20));
  const tables = fixture
    .prepare("SELECT sql FROM sqlite_schema WHERE type = 'table'")
    .pluck()
    .all();
  const evening = fixture.prepare('SELECT * FROM events').all();
  const database = db.includes('://') ? await openPostgres(db, false) : await openSqlite(db, false);

  await database.writeInBulk(async (sql) => {
    for (const table of tables) {
      await sql.all(table.replace('position INTEGER', `position ${sql.bigint}`));
    }
    await sql.insert('pinfall_formats', [{ format: 1 }]);
    for (let copy = 0; copy < copies; copy++) {
      const ids = {};
      const isLast = copy === copies - 1;
      const rows = JSON.stringify(evening).replace(UUID, (id) => (ids[id] ??= randomUUID()));
      await sql.insert(
        'events',
        JSON.parse(rows).map((row) => ({
          ...row,
          position: row.position + copy * evening.length,
          request_id: isLast ? row.request_id : null,
        })),
      );
    }
  });
  await database.close();
}
