// Each way to look games up has a list of its own, so that any page is one short index scan.
import { statusOf, type Game, type Status } from '../../game/game.js';
import { lanesOf } from '../../game/lanes.js';
import { keyOf } from '../../game/names.js';
import { isUnnamed } from '../../game/unnamed.js';
import { placesFor } from '../database.js';
import { gamesChangedBy, newNamesIn, type GameChange } from './changes.js';
import type { Index } from './index.js';

/** The filters whose every combination is a list. Any more would multiply the rows. */
export interface ListFilter {
  readonly lane?: string | null;
  readonly status?: Status | null;
  readonly bowlerName?: string | null;
}

export const listsIndex: Index = {
  table: 'listings',
  create: ({ bigint, text, inKeyOrder }) => [
    `CREATE TABLE listings (
       list ${text} NOT NULL,
       date ${text} NOT NULL,
       position ${bigint} NOT NULL,
       PRIMARY KEY (list, date, position)
     ) ${inKeyOrder}`,
  ],

  async update(sql, steps) {
    const rows: object[] = [];
    for (const change of gamesChangedBy(steps)) {
      const { before, after } = change;
      const position = after.startPosition;
      // A series' list is in the order bowled, whatever becomes of its games.
      if (!before) rows.push({ list: seriesList(after.seriesId), date: '', position });
      const { off, on } = relisting(change);
      rows.push(...on.map((list) => ({ list, date: after.date, position })));
      if (!before || off.length === 0) continue;
      await sql.all(
        `DELETE FROM listings WHERE date = $1 AND position = $2 AND list IN (${placesFor(off, 3)})`,
        before.date,
        position,
        ...off,
      );
    }
    await sql.insert('listings', rows);
  },
};

export function combinedList({ lane, status, bowlerName }: ListFilter): string {
  return JSON.stringify([lane, status, bowlerName == null ? null : keyOf(bowlerName)]);
}

export function tagList(tag: string): string {
  return `tag:${keyOf(tag)}`;
}

export function seriesList(seriesId: string): string {
  return `series:${seriesId}`;
}

/** The lists that a change takes a game off, and those that it puts it on. */
function relisting({ before, after }: GameChange): { off: string[]; on: string[] } {
  if (before && listedAlike(before, after)) return { off: [], on: [] };
  const [old, now] = [before ? listsOf(before) : new Set<string>(), listsOf(after)];
  const stays = (list: string): boolean =>
    before?.date === after.date && old.has(list) && now.has(list);
  return {
    off: [...old].filter((list) => !stays(list)),
    on: [...now].filter((list) => !stays(list)),
  };
}

function listedAlike(a: Game, b: Game): boolean {
  const sameNames = newNamesIn({ before: a, after: b }).length === 0;
  const sameLabels = a.date === b.date && a.tags === b.tags && a.voided === b.voided;
  const sameLanes = a.lane === b.lane && a.secondLane === b.secondLane;
  return sameNames && sameLabels && sameLanes && statusOf(a) === statusOf(b);
}

function listsOf(game: Game): Set<string> {
  if (game.voided) return new Set();
  const lists = new Set(game.tags.map(tagList));
  const names = game.bowlers.map(({ name }) => name).filter((name) => !isUnnamed(name));
  for (const lane of [null, ...lanesOf(game)]) {
    for (const status of [null, statusOf(game)]) {
      for (const bowlerName of [null, ...names]) {
        lists.add(combinedList({ lane, status, bowlerName }));
      }
    }
  }
  return lists;
}
