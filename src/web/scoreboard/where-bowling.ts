import { sameName } from '../../game/names.js';
import type { RecapFragment } from '../client/generated.js';

type Line = RecapFragment['sides'][number]['lines'][number];

/** The match that keeps someone from substituting in another, because they still have games to bowl in it. */
export function whereBowling<Match extends RecapFragment>(
  name: string,
  matches: readonly Match[],
): Match | undefined {
  return matches.find((match) => linesStillToBowl(match).some((line) => sameName(line.name, name)));
}

function linesStillToBowl({ status, sides, games }: RecapFragment): Line[] {
  // A team needn't bowl its bye.
  if (status === 'COMPLETE' || (status === 'SCHEDULED' && sides.length === 1)) return [];
  const lines = sides.flatMap((side) => (side.forfeited ? [] : side.lines));
  const upNext = lines.filter((line) => line.upNext);
  // Between games no one is up next, and whoever bowled the last game is expected to go on.
  const lineUp =
    upNext.length > 0 ? upNext : lines.filter(({ scores }) => scores[games.length - 1] != null);
  return lineUp.filter((line) => line.role === 'BOWLER' && !hasPreBowledEveryGame(line));
}

function hasPreBowledEveryGame({ preBowled }: Line): boolean {
  return preBowled.length > 0 && !preBowled.includes(null);
}
