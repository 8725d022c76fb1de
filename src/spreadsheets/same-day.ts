// Compares what a file has for one bowler's day with what is stored for it.
import type { Choices } from './choices.js';
import { pairGames } from './pairs.js';
import { nextIdAfter, type Identified } from './request-ids.js';

const MAX_LISTED = 12;

export interface StoredGame {
  /** Such as "2025-03-04 Ann 116". */
  readonly title: string;
  readonly position: number;
  readonly score: number;
  readonly pins: string;
  readonly notation: string;
  readonly source: 'from a file' | 'scored here' | 'on a recap';
  /** Only one that came from a file can be replaced. */
  readonly replaceable?: Replaceable;
}

export interface Replaceable {
  readonly gameId: string;
  readonly requestId: string;
}

/** What becomes of some of a file's games. */
export interface Verdict {
  readonly add: Identified[];
  readonly replace: (Replaceable & Pick<StoredGame, 'title'>)[];
  readonly slips: string[];
  alreadyThere: number;
  heldBack: number;
}

export function emptyVerdict(): Verdict {
  return { add: [], replace: [], slips: [], alreadyThere: 0, heldBack: 0 };
}

/** `badRow` is the place of a slip that may be about this day, and so may hold what the file seems to lack. */
export function judgeDay(
  games: readonly Identified[],
  stored: readonly StoredGame[],
  onConflict: Choices['onConflict'],
  badRow?: string,
): Verdict {
  const { twins, fresh, lacking } = pairGames(games, stored);
  const verdict = emptyVerdict();
  const adding = new Set<Identified>();

  /** Lets games in, in place of some that are stored or beside them, or else holds them back. */
  function settle(held: Identified[], inTheWay: StoredGame[], why: string, mayJoin = true): void {
    const [first] = held;
    if (!first) return;
    const gone = inTheWay.flatMap(({ title, replaceable }) =>
      replaceable ? { title, ...replaceable } : [],
    );
    const replaces = onConflict === 'replace' && gone.length > 0 && !badRow;
    const which = `${first.name}’s ${listed(held.map(({ score }) => `${score}`))} on ${first.date}`;
    if (inTheWay.length === 0 || replaces || (onConflict === 'also' && mayJoin)) {
      for (const game of held) adding.add(game);
    } else {
      const notes = [
        badRow && `${badRow} is a slip, and may be about that day. Mend it first.`,
        gone.length === 0 && 'Only a game from a file can be replaced.',
      ];
      verdict.slips.push(
        [`${first.place}: Held back ${which}.`, why, ...notes].filter(Boolean).join(' '),
      );
      verdict.heldBack += held.length;
    }
    if (!replaces) return;
    for (const game of gone) verdict.replace.push(game);
    const kept = inTheWay.filter(({ replaceable }) => !replaceable);
    if (kept.length > 0) {
      verdict.slips.push(`${first.place}: Beside ${which}, ${describe(kept)} still counts.`);
    }
  }

  verdict.alreadyThere = games.length - fresh.length;
  for (const [game, twin] of twins) {
    const marks = game.command.bowlers[0]?.notation;
    if (!marks || game.pins === twin.pins || game.position) continue;
    verdict.alreadyThere--;
    const there = `That total is there already, ${twin.source}`;
    // With no marks, nothing shows it to be another game, so beside it this one would count twice.
    if (twin.notation) settle([game], [twin], `${there}, as ${twin.notation}, not ${marks}.`);
    else settle([game], [twin], `${there}, with no marks.`, false);
  }
  settle(fresh, lacking, `The file lacks what that day has already: ${describe(lacking)}.`);
  const add = games.filter((game) => adding.has(game));
  return {
    ...verdict,
    add: add.map((game) =>
      game.position ? { ...game, requestId: nextIdAfter(game.requestId) } : game,
    ),
  };
}

function describe(stored: readonly StoredGame[]): string {
  return listed(stored.map(({ score, source }) => `${score} (${source})`));
}

function listed(items: readonly string[]): string {
  const more = items.length > MAX_LISTED ? [`${items.length - MAX_LISTED} more`] : [];
  return new Intl.ListFormat('en-GB').format([...items.slice(0, MAX_LISTED), ...more]);
}
