// Who won a match, and each of its games.
import { leadersAmong } from '../game/winner.js';
import type { Recap, Side } from './recap.js';

/** Both teams, for a tie. Against a bye or a forfeit points are earned, and no one is beaten. */
function winnersBy({ sides }: Recap, scoreOf: (side: Side) => number): number[] {
  const rivals = sides.filter(({ forfeited }) => !forfeited);
  return rivals.length < 2 ? [] : leadersAmong(rivals, scoreOf).map(({ team }) => team);
}

/** `at` counts the finished games from 0. */
export function winnersOfGame(match: Recap, at: number): number[] {
  if (at >= match.finished.length) return [];
  return winnersBy(match, (side) => side.scoresWithHandicap[at] ?? 0);
}

export function winnersOfMatch(match: Recap): number[] {
  return match.status === 'COMPLETE' ? winnersBy(match, ({ won }) => won) : [];
}
