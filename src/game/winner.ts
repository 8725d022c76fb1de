import { sum } from '../rules/scoring.js';
import {
  hasFinished,
  inProgress,
  isAbsent,
  scoreWithHandicapOf,
  type Bowler,
  type Game,
} from './game.js';
import { teamsOf } from './teams.js';

/** A team by its name or, in a game with no teams, a bowler by their number. */
interface Contender {
  readonly id: string | number;
  readonly bowlers: readonly Bowler[];
}

/** Who won a game, or led when it was abandoned. */
export interface Outcome {
  readonly bowlerNumbers: readonly number[];
  readonly teams: readonly string[];
  readonly score: number | null;
  /** There was someone to beat. */
  readonly contested: boolean;
}

/** Someone who leaves after their last ball keeps their place. */
export function canWin(bowler: Bowler): boolean {
  return bowler.role === 'BOWLER' && (!bowler.withdrawn || hasFinished(bowler));
}

export function contendersIn(game: Game): Contender[] {
  const teams = teamsOf(game);
  if (teams.length === 0) {
    return game.bowlers.filter(canWin).map((bowler) => ({ id: bowler.number, bowlers: [bowler] }));
  }
  // A team of pacers can't win, unless there is no other kind.
  const rivals = teams.filter(({ bowlers }) => bowlers.length > 0);
  return (rivals.length > 0 ? rivals : teams).map(({ name, bowlers }) => ({ id: name, bowlers }));
}

/** All who share the highest score. */
export function leadersAmong<Side>(
  sides: readonly Side[],
  scoreOf: (side: Side) => number,
): Side[] {
  const best = Math.max(...sides.map(scoreOf));
  return sides.filter((side) => scoreOf(side) === best);
}

export function outcomeOf(game: Game): Outcome | null {
  if (inProgress(game) || game.voided) return null;
  const contenders = contendersIn(game);
  const scoreOf = ({ bowlers }: Contender): number => sum(bowlers.map(scoreWithHandicapOf));
  // A handicap alone doesn't lead a game that was stopped.
  const leaders = leadersAmong(
    contenders.filter(({ bowlers }) => !game.abandoned || bowlers.some(hasBowled)),
    scoreOf,
  );
  const ids = leaders.map(({ id }) => id);
  // One who gave up was still someone to beat.
  const gaveUp = game.bowlers.filter(
    (each) => !each.team && each.role === 'BOWLER' && !canWin(each),
  );
  return {
    bowlerNumbers: ids.filter((id) => typeof id === 'number'),
    teams: ids.filter((id) => typeof id === 'string'),
    score: leaders[0] ? scoreOf(leaders[0]) : null,
    contested: contenders.length + gaveUp.length > 1,
  };
}

function hasBowled(bowler: Bowler): boolean {
  return !isAbsent(bowler) && (bowler.card.length > 0 || bowler.score !== undefined);
}
