import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { limitingKey } from '../../api/access.js';
import { ifGiven } from '../../api/arguments.js';
import type { Context } from '../../api/context.js';
import { gamesRule, readGameFilter } from '../../api/game/queries.js';
import { scoreOf, sheetOf, statusOf, type Game, type Status } from '../../game/game.js';
import { badInput } from '../../rules/refusal.js';
import type { GameFilter } from '../../store/find-games.js';
import type { Visitor } from '../operation/visitor.js';
import { holderOf, whenDone } from './reply.js';
import { asText } from './spreadsheet.js';

const PAGE = 50;
const COST = 250_000;
const STATUSES: readonly Status[] = ['IN_PROGRESS', 'FINISHED', 'ABANDONED'];

const FILTERS = ['lane', 'status', 'bowlerName', 'search', 'tag', 'from', 'to'];
/** What a download takes while its reader keeps it waiting, as the size of a request. */
const BYTES = 40_000;

const COLUMNS =
  `game_id started_at lane game_number status bowler score handicap score_with_handicap
  notation strikes spares open_frames splits splits_converted fouls first_ball_average
  date series rules role withdrawn tags`.split(/\s+/);

/** One row for each bowler and game, latest first. */
export async function sendCsv(
  query: URLSearchParams,
  visitor: Visitor,
  response: ServerResponse,
): Promise<void> {
  const ticket = visitor.begin(holderOf(response), BYTES, () => response.req.socket.destroyed);
  whenDone(response, ticket.end);
  const filter = readFilter(query);
  limitingKey(gamesRule, filter, ticket);
  visitor.rate.charge(COST);
  await ticket.centre.catchUp();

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
  await pipeline(rowsOf(ticket, filter), csv, response);
}

/** A filter that was passed over in silence would hand out every game. */
function readFilter(query: URLSearchParams): GameFilter {
  for (const name of query.keys()) {
    if (!FILTERS.includes(name)) {
      throw badInput(`There is no filter “${name.slice(0, 40)}”. Use ${FILTERS.join(', ')}.`);
    }
    if (query.getAll(name).length > 1) throw badInput(`Give ${name} only once.`);
  }
  // A form sends its empty fields too.
  const filters = Object.fromEntries([...query].filter(([, value]) => value));
  return readGameFilter({ ...filters, status: ifGiven(filters.status, readStatus) });
}

function readStatus(text: string): Status {
  const status = STATUSES.find((each) => each === text.trim().toUpperCase());
  if (!status) throw badInput(`status must be one of ${STATUSES.join(', ')}.`);
  return status;
}

async function* rowsOf({ lookUps, share }: Context, filter: GameFilter): AsyncGenerator<unknown[]> {
  let games = await lookUps.games(filter, null, PAGE);
  for (let last = games.at(-1); last; last = games.at(-1)) {
    for (const game of games) {
      await share.wait('large answers');
      yield* rowsOfGame(game);
    }
    games = await lookUps.games(filter, last, PAGE);
  }
}

function rowsOfGame(game: Game): unknown[][] {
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
