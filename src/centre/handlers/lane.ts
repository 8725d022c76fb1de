import type { ClearLane } from '../../game/commands.js';
import { clearLane } from '../../game/decide.js';
import type { Game } from '../../game/game.js';
import { seriesBetweenGames } from '../../league/match-games.js';
import { matchAt } from '../../league/results.js';
import type { Fact } from '../../log/entry.js';
import { Refusal } from '../../rules/refusal.js';
import type { Batch } from '../batch.js';
import type { Request } from '../request.js';
import { needOnLane, needVersion } from './expected.js';

export function handleClearLane(
  { lane }: ClearLane,
  { author, expected }: Request,
  { lanes }: Batch,
): Fact[] {
  author.permit({ lane });
  if (expected?.gameId !== undefined) {
    needVersion('game', needOnLane(expected.gameId, lane, lanes).version, expected);
  }
  return [{ streamId: null, event: clearLane(lane, lanes) }];
}

/** Refuses a lane on which a league's match is between games, unless its game is `own`. */
export async function needNoMatchOn(
  wanted: readonly (string | null | undefined)[],
  batch: Batch,
  own?: Game,
): Promise<void> {
  for (const id of wanted) {
    const game = id && batch.lanes.get(id);
    if (!game || !game.match || game.id === own?.id) continue;
    const season = await batch.season(game.match.leagueId);
    const match = matchAt(season, game.match);
    if (!match || season.league.voided || seriesBetweenGames(match) !== game.seriesId) continue;
    const message = `Lane ${id} has a league match that is between games. The desk can clear it.`;
    throw new Refusal('LANE_BUSY', message);
  }
}
