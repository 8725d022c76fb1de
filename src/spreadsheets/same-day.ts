// Compares what a file has for one bowler's day with what is stored for it.
import type { Choices } from './choices.js';
import type { Identified } from './request-ids.js';

const MAX_LISTED = 12;
const NO_PINS = '[]';

export interface StoredGame {
  /** Such as "2025-03-04 Ann 116". */
  readonly title: string;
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

export function judgeDay(
  games: readonly Identified[],
  stored: readonly StoredGame[],
  onConflict: Choices['onConflict'],
): Verdict {
  const { twins, lacking } = paired(games, stored);
  const fresh = games.filter((game) => !twins.has(game));
  const verdict = emptyVerdict();
  const adding = new Set<Identified>();

  /** Lets games in, in place of some that are stored or beside them, or else holds them back. */
  function settle(held: Identified[], inTheWay: StoredGame[], why: string, mayJoin = true): void {
    const gone = inTheWay.flatMap(({ title, replaceable }) =>
      replaceable && onConflict === 'replace' ? { title, ...replaceable } : [],
    );
    if (inTheWay.length === 0 || gone.length > 0 || (onConflict === 'also' && mayJoin)) {
      for (const game of held) adding.add(game);
      for (const game of gone) verdict.replace.push(game);
    } else if (held[0]) {
      const { place, name, date } = held[0];
      const scores = listed(held.map(({ score }) => String(score)));
      const only = onConflict === 'replace' ? ' Only a game from a file is ever replaced.' : '';
      verdict.slips.push(`${place}: Held back ${name}’s ${scores} on ${date}. ${why}${only}`);
      verdict.heldBack += held.length;
    }
  }

  for (const [game, twin] of twins) {
    const marks = game.command.bowlers[0]?.notation;
    if (!marks || game.pins === twin.pins) {
      verdict.alreadyThere++;
    } else if (twin.pins === NO_PINS) {
      // Nothing shows it to be another game, so beside its total it would count twice.
      settle([game], [twin], `That total is there already, ${twin.source}, with no marks.`, false);
    } else {
      const why = `That total is there already, ${twin.source}, as ${twin.notation}, not ${marks}.`;
      settle([game], [twin], why);
    }
  }
  if (fresh.length > 0) {
    const others = listed(lacking.map(({ score, source }) => `${score} (${source})`));
    settle(fresh, lacking, `The file lacks what that day has already: ${others}.`);
  }
  return { ...verdict, add: games.filter((game) => adding.has(game)) };
}

/** Pairs games of equal totals, the surest pairs first. `lacking` are the stored games that are left over. */
function paired(
  games: readonly Identified[],
  stored: readonly StoredGame[],
): { twins: Map<Identified, StoredGame>; lacking: StoredGame[] } {
  const twins = new Map<Identified, StoredGame>();
  const left = new Set(stored);

  function pair(
    some: readonly Identified[],
    keyOf: (game: Identified | StoredGame) => string,
  ): void {
    const waiting = new Map<string, StoredGame[]>();
    for (const game of [...left].reverse()) {
      if (!waiting.get(keyOf(game))?.push(game)) waiting.set(keyOf(game), [game]);
    }
    for (const game of some) {
      const twin = twins.has(game) ? undefined : waiting.get(keyOf(game))?.pop();
      if (twin && left.delete(twin)) twins.set(game, twin);
    }
  }

  pair(games, ({ score, pins }) => `${score} ${pins}`);
  pair(games, ({ score }) => `${score}`);
  return { twins, lacking: [...left] };
}

function listed(items: readonly string[]): string {
  const more = items.length > MAX_LISTED ? [`${items.length - MAX_LISTED} more`] : [];
  return new Intl.ListFormat('en-GB').format([...items.slice(0, MAX_LISTED), ...more]);
}
