// Games as CSV: one row for each bowler and game.
import { scoreOf, sheetOf, statusOf, type Game } from '../game/game.js';
import { asText, BYTE_ORDER_MARK, csvOf } from './write-cells.js';

const COLUMNS =
  `game_id started_at lane game_number status bowler score handicap score_with_handicap
  notation strikes spares open_frames splits splits_converted fouls first_ball_average
  date series rules role withdrawn tags baker`.split(/\s+/);

export const HEADER = BYTE_ORDER_MARK + csvOf([COLUMNS]);

export function csvOfGame(game: Game): string {
  const rows = game.bowlers.map((bowler) => {
    const score = scoreOf(bowler);
    // The frames behind a given total don't count, and wouldn't add up to it.
    const { notation = '', stats } = bowler.score === undefined ? sheetOf(bowler) : {};
    const lane = game.lane ?? '';
    return [
      game.id,
      game.startedAt,
      /^\d{1,15}$/.test(lane) ? lane : asText(lane),
      game.gameNumber,
      statusOf(game),
      asText(bowler.name),
      score,
      bowler.handicap,
      score + bowler.handicap,
      asText(notation),
      stats?.strikes,
      stats?.spares,
      stats?.openFrames,
      stats?.splits,
      stats?.splitsConverted,
      stats?.fouls,
      stats?.firstBallAverage && Math.round(stats.firstBallAverage * 100) / 100,
      game.date,
      game.seriesId,
      bowler.noTap ? `${bowler.scoring} no-tap:${bowler.noTap}` : bowler.scoring,
      bowler.role,
      String(bowler.withdrawn),
      asList(game.tags),
      asList(bowler.baker ?? []),
    ];
  });
  return csvOf(rows);
}

function asList(names: readonly string[]): string {
  return asText(names.map((name) => name.replace(/[|\\]/g, '\\$&')).join('|'));
}
