// A match's recap sheet: what it bowled, with the league's figures and the points that follow.
import type { Role } from '../game/events.js';
import { isAbsent } from '../game/game.js';
import { keyOf } from '../game/names.js';
import { remembered } from '../rules/remembered.js';
import { sum } from '../rules/scoring.js';
import { averageFor, figuresOf, ownScoreOf, type Books, type Figures } from './averages.js';
import type { Bowled } from './bowled.js';
import type { NamedLine } from './events.js';
import { lineUpFor, memberOf, teamIn, type League, type Week } from './league.js';
import { dateOf } from './pairings.js';
import {
  awardPoints,
  awardForForfeit,
  pinsIn,
  pinsWithHandicapIn,
  type Award,
  type ScoredSlot,
} from './points.js';
import type { MemberSlot } from './slots.js';

export interface Recap extends Bowled {
  readonly date: string;
  /** The books of the match's own night. */
  readonly books: Books;
  readonly sides: readonly Side[];
  /** Changes each time that the match is recorded, erased or started, or someone in it is renamed. */
  readonly version: number;
}

export interface Side extends Award {
  readonly team: number;
  readonly forfeited: boolean;
  readonly lines: readonly Line[];
  readonly lineUp: readonly NamedLine[];
  readonly scores: readonly number[];
  readonly scoresWithHandicap: readonly number[];
}

/** What one name did in one position and role. */
export interface Line extends Figures {
  readonly key: string;
  readonly position: number;
  readonly name: string;
  readonly role: Role;
  readonly substitute: boolean;
  readonly scores: (number | null)[];
  /** By game, the totals that were bowled beforehand. Empty if there are none. */
  readonly preBowled: readonly (number | null)[];
  /** The scores that count as the member's own games. */
  readonly ownGames: number[];
  points: number;
  scoreGiven: boolean;
  /** It has the position in the game in progress, or in the line-up of a match that hasn't begun. */
  upNext: boolean;
}

export function recapOf(match: Bowled, league: League, week: Week, books: Books): Recap {
  const halves = match.teams.map((team) => {
    const { lines, scores } = linesOf(team, match, league, books);
    // A team that was left out after a forfeit has no scores to meet.
    const forfeited = week.forfeits.includes(team) || scores.some((game) => game.length === 0);
    return { team, lines, forfeited, games: scores.filter((game) => game.length > 0) };
  });
  const sides = halves.map(({ team, lines, forfeited, games }) => {
    const rival = halves.find((other) => other.team !== team);
    const { won, lost, unearned } = forfeited
      ? awardForForfeit(league.rules)
      : awardPoints(games, rival, league.rules);
    const [scores, scoresWithHandicap] = [games.map(pinsIn), games.map(pinsWithHandicapIn)];
    const lineUp = lineUpFor(league, week, team);
    return { team, lines, lineUp, forfeited, won, lost, unearned, scores, scoresWithHandicap };
  });
  return {
    date: dateOf(week, match),
    books,
    sides,
    version: versionOf(match, sides, league),
    ...match,
  };
}

/** Null until there is a score. */
export function seriesOf(scores: readonly (number | null)[], handicap = 0): number | null {
  const bowled = scores.filter((score) => score !== null);
  return bowled.length > 0 ? sum(bowled) + bowled.length * handicap : null;
}

/**
 * A rename changes the version too. A recap that was opened before one would otherwise save the old
 * name, as a substitute's.
 */
function versionOf({ entered }: Bowled, sides: readonly Side[], { renames }: League): number {
  const renamedAt = lastRenames(renames);
  const renamed = sides.flatMap(({ lines }) =>
    lines.flatMap(({ key }) => renamedAt.get(key) ?? []),
  );
  // A preview has no place in the log.
  return Math.max(0, ...[entered?.at ?? 0, ...renamed].filter(Number.isFinite));
}

/** Where each name was last given by a rename, by its key. Remembered, since `keyOf` is slow. */
const lastRenames = remembered(
  (renames: League['renames']) => new Map(renames.map(({ to, at }) => [keyOf(to), at])),
);

function linesOf(
  team: number,
  { finished, upNext, preBowled, handicaps, entered }: Bowled,
  league: League,
  books: Books,
): { lines: Line[]; scores: ScoredSlot[][] } {
  const lines: Line[] = [];
  const rosters = entered?.rosters ?? { teams: league.teams, at: Infinity };
  const onRoster = teamIn(rosters, team).roster.map(
    (name) => memberOf(league, name, rosters.at).key,
  );
  const ownOf = (game: readonly MemberSlot[]): MemberSlot[] =>
    game.filter(({ slot }) => slot.team === team);

  function lineFor(memberSlot: MemberSlot): Line {
    const { position, role } = memberSlot.slot;
    const { key, name } = memberSlot.member;
    const known = lines.find(
      (line) => line.position === position && line.key === key && line.role === role,
    );
    if (known) return known;
    const substitute = role !== 'VACANT' && !onRoster.includes(key);
    const { average, handicap, handicapGiven, provisional, absentScore } = figuresOf(
      memberSlot,
      league,
      books,
      handicaps,
    );
    const line = {
      key,
      position,
      name,
      role,
      substitute,
      average,
      handicap,
      handicapGiven,
      provisional,
      absentScore,
      scores: finished.map(() => null),
      preBowled: preBowledTotalsOf(memberSlot, preBowled),
      ownGames: [],
      points: 0,
      scoreGiven: false,
      upNext: false,
    };
    lines.push(line);
    return line;
  }

  const scores = finished.map((game, at) =>
    ownOf(game).map((memberSlot) => {
      const line = lineFor(memberSlot);
      const scratch = memberSlot.slot.score ?? line.absentScore;
      line.scores[at] = scratch;
      if (ownScoreOf(memberSlot.slot) !== undefined) line.ownGames.push(scratch);
      line.scoreGiven ||= isAbsent(line) && memberSlot.slot.score !== undefined;
      // A vacancy has no average, so its target comes from its score.
      const average = isAbsent(line)
        ? averageFor(memberSlot.member, books, league.rules)
        : line.average;
      return { scratch, line, target: (average ?? scratch) - league.rules.blindPenalty };
    }),
  );
  for (const memberSlot of ownOf(upNext)) lineFor(memberSlot).upNext = true;
  return { lines: lines.sort((a, b) => a.position - b.position), scores };
}

function preBowledTotalsOf(
  { slot, member }: MemberSlot,
  games: Bowled['preBowled'],
): (number | null)[] {
  const totals = games.map(
    (game) =>
      game.find((each) => each.member.key === member.key && each.slot.role === slot.role)?.slot
        .score ?? null,
  );
  return totals.some((total) => total !== null) ? totals : [];
}
