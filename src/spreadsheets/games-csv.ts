// Games as CSV: one row for each bowler and game.
import { stringify, type Stringifier } from 'csv-stringify';
import { scoreOf, sheetOf, statusOf, type Game } from '../game/game.js';
import { asText } from './as-text.js';

const COLUMNS =
  `game_id started_at lane game_number status bowler score handicap score_with_handicap
  notation strikes spares open_frames splits splits_converted fouls first_ball_average
  date series rules role withdrawn tags`.split(/\s+/);

export function csvWriter(): Stringifier {
  return stringify({
    columns: COLUMNS,
    header: true,
    // Without a byte-order mark, Excel garbles names that aren't ASCII.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Some spreadsheets split at semicolons as well.
    quoted_match: ';',
  });
}

export function rowsOfGame(game: Game): unknown[][] {
  return game.bowlers.map((bowler) => {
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
      asText(game.tags.map((tag) => tag.replace(/[|\\]/g, '\\$&')).join('|')),
    ];
  });
}
