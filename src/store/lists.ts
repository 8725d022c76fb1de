// Each way to look games up has a list of its own, so that any page is one short index scan.
import { statusOf, type Game, type Status } from '../game/game.js';

export interface GameFilter {
  readonly lane?: string | null;
  readonly status?: Status | null;
  readonly bowlerName?: string | null;
}

export function filteredList({ lane, status, bowlerName }: GameFilter): string {
  // Folded here, as SQLite's lower() knows only ASCII. The round trip makes ẞ, ß and SS alike.
  const name = bowlerName?.trim().toLowerCase().toUpperCase().normalize();
  return JSON.stringify([lane, status, name]);
}

export function seriesList(seriesId: string): string {
  return `series:${seriesId}`;
}

/** The lists that a change takes a game off, and those that it puts it on. */
export function relisting(before: Game | null, game: Game): { off: string[]; on: string[] } {
  if (before && listedAlike(before, game)) return { off: [], on: [] };
  const old = before ? listsOf(before) : new Set<string>();
  const now = listsOf(game);
  return {
    off: [...old].filter((list) => !now.has(list)),
    on: [...now].filter((list) => !old.has(list)),
  };
}

function listedAlike(a: Game, b: Game): boolean {
  const sameNames = b.bowlers.every((bowler, index) => bowler.name === a.bowlers[index]?.name);
  return sameNames && a.lane === b.lane && statusOf(a) === statusOf(b);
}

function listsOf(game: Game): Set<string> {
  const lists = new Set([seriesList(game.seriesId)]);
  for (const lane of [null, game.lane]) {
    for (const status of [null, statusOf(game)]) {
      for (const bowlerName of [null, ...game.bowlers.map((bowler) => bowler.name)]) {
        lists.add(filteredList({ lane, status, bowlerName }));
      }
    }
  }
  return lists;
}
