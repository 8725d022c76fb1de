import { isUnavailable, type Sql } from './database.js';

/** The format that this release writes. */
export const FORMAT = 3;

export const READ_FORMAT = 'SELECT COALESCE(MAX(format), 0) AS format FROM pinfall_formats';

export async function formatOf(sql: Pick<Sql, 'all'>): Promise<number> {
  const [row] = await sql.all<{ format: number }>(READ_FORMAT);
  return row?.format ?? 0;
}

/** As `formatOf`, and 0 for a database that has no store in it yet. */
export function formatIfAny(sql: Pick<Sql, 'all'>): Promise<number> {
  return formatOf(sql).then(needKnownFormat, (error: unknown) => {
    if (isUnavailable(error)) throw error;
    return 0;
  });
}

export function needKnownFormat(format: number): number {
  if (format <= FORMAT) return format;
  throw new Error(
    `it is in format ${format}, from a newer Pinfall; this one reads up to ${FORMAT}`,
  );
}
