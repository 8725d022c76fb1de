import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import writeWorkbook from 'write-excel-file/node';
import { pinfall } from './cli.js';
import { scratch } from './scratch.js';
import { serve } from './server.js';

export const sample = (name) =>
  fileURLToPath(
    new URL(`../fixtures/past-games/${name.includes('.') ? name : `${name}.csv`}`, import.meta.url),
  );

export function fileOf(content) {
  const file = scratch('games');
  writeFileSync(file, content);
  return file;
}

/** An xlsx with a sheet for each name. */
export function workbookOf(sheets) {
  const all = Object.entries(sheets).map(([sheet, data]) => ({
    sheet,
    data,
    dateFormat: 'm/d/yy',
  }));
  return writeWorkbook(all).toBuffer();
}

/** Each bowler's game in the order added, such as "2025-03-04 Ann 167". */
export async function gamesOn(api) {
  const { nodes } = await api.query(
    'games',
    { first: 100 },
    'nodes { date bowlers { name score } }',
  );
  return nodes
    .flatMap(({ date, bowlers }) => bowlers.map(({ name, score }) => `${date} ${name} ${score}`))
    .reverse();
}

/** A running server, and `pinfall add-games` aimed at its store. */
export async function centreFor(db = scratch()) {
  const api = await serve({ db });
  const add = (file, ...flags) => pinfall(['add-games', file, '--db', db, ...flags]);
  return { ...api, add, games: () => gamesOn(api) };
}

/** What the command says of a file, and the games that it leaves in a new store. */
export async function adding(file, ...flags) {
  const centre = await centreFor();
  const said = await centre.add(file, ...flags);
  return { ...said, games: await centre.games(), centre };
}
