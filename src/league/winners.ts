// Who won a match, and each of its games.
import { leadersAmong } from '../game/winner.js';
import type { Recap, Side } from './recap.js';

/** A tie has two winners. A bye or a forfeit has none, since no one is beaten. */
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
