import type { BoardFragment } from '../client/generated.js';
import type { Team } from '../scoreboard/outcome.js';

/**
 * The teams on a lane's TV: those that start this game on it, by the rule of `Scoreboard.turns`, or
 * all of them if none does. `order` is the series', which holds whoever leads off in this game.
 */
export function teamsOn(
  lane: string,
  { teams, lanes, gameNumber }: BoardFragment,
  order: readonly string[] = teams.map(({ name }) => name),
): readonly Team[] {
  if (lanes.length < 2) return teams;
  const own = teams.filter(
    ({ name }) => lanes[(order.indexOf(name) + gameNumber + 1) % 2] === lane,
  );
  return own.length > 0 ? own : teams;
}
