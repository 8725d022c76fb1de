import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { limitingKey, READERS } from '../api/access.js';
import { ifGiven } from '../api/arguments.js';
import type { Context } from '../api/context.js';
import type { Centre } from '../centre/centre.js';
import { sheetOf, statusOf, type Game, type Status } from '../game/game.js';
import { readLane } from '../game/lanes.js';
import { badInput } from '../rules/refusal.js';
import type { GameFilter } from '../store/lists.js';

const PAGE = 50;
const COST = 250_000;
const STATUSES: readonly Status[] = ['IN_PROGRESS', 'FINISHED', 'ABANDONED'];

const COLUMNS =
  `game_id started_at lane game_number status bowler score handicap score_with_handicap
  notation strikes spares open_frames splits splits_converted fouls first_ball_average`.split(
    /\s+/,
  );

/** One row for each bowler and game, last started first. */
export async function sendCsv(
  query: URLSearchParams,
  context: Context,
  response: ServerResponse,
): Promise<void> {
  limitingKey(READERS.games, context);
  await context.charge(COST);
  // A form sends its empty fields too.
  const given = (name: string): string | null => query.get(name) || null;
  const filter = {
    lane: ifGiven(given('lane'), readLane),
    status: ifGiven(given('status'), readStatus),
    bowlerName: given('bowlerName'),
  };
  await context.centre.catchUp();

  response.setHeader('content-type', 'text/csv; charset=utf-8');
  response.setHeader('content-disposition', 'attachment; filename="games.csv"');
  const csv = stringify({
    columns: COLUMNS,
    header: true,
    // Without a byte-order mark, Excel garbles names that aren't ASCII.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Some spreadsheets split at semicolons as well.
    quoted_match: ';',
  });
  await pipeline(rowsOf(context.centre, filter), csv, response);
}

function readStatus(text: string): Status {
  const status = STATUSES.find((each) => each === text.trim().toUpperCase());
  if (!status) throw badInput(`status must be one of ${STATUSES.join(', ')}.`);
  return status;
}

async function* rowsOf(centre: Centre, filter: GameFilter): AsyncGenerator<unknown[]> {
  let games = await centre.games(filter, null, PAGE);
  for (let last = games.at(-1); last; last = games.at(-1)) {
    yield* games.flatMap(rowsOfGame);
    games = await centre.games(filter, last.startPosition, PAGE);
  }
}

function rowsOfGame(game: Game): unknown[][] {
  return game.bowlers.map((bowler) => {
    const { score, notation, stats } = sheetOf(bowler);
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
      stats.strikes,
      stats.spares,
      stats.openFrames,
      stats.splits,
      stats.splitsConverted,
      stats.fouls,
      stats.firstBallAverage && Math.round(stats.firstBallAverage * 100) / 100,
    ];
  });
}

/** A spreadsheet would read 7/ as a date, (8) as minus eight and 007 as 7. Nothing with a bar is at risk. */
function asText(cell: string): string {
  return /^[\d(.$][^|]*$/.test(cell) ? `'${cell}` : cell;
}
