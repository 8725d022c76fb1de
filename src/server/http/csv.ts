import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { limitingKey } from '../../api/access.js';
import { ifGiven } from '../../api/arguments.js';
import type { Context } from '../../api/context.js';
import { gamesRule, readGameFilter } from '../../api/game/queries.js';
import type { Status } from '../../game/game.js';
import { badInput } from '../../rules/refusal.js';
import { csvOfGame, HEADER } from '../../spreadsheets/games-csv.js';
import type { GameFilter } from '../../store/find-games.js';
import type { Visitor } from '../rations/visitor.js';
import { ticketFor, whenDone } from './reply.js';

const PAGE = 50;
const COST = 250_000;
const STATUSES: readonly Status[] = ['IN_PROGRESS', 'FINISHED', 'ABANDONED'];

const FILTERS = ['lane', 'status', 'bowlerName', 'search', 'tag', 'from', 'to'];
/** The memory that a download holds while its reader keeps it waiting, given as the size of a request. */
const BYTES_HELD = 40_000;

/** The games that the query picks, latest first. */
export async function sendCsv(
  query: URLSearchParams,
  visitor: Visitor,
  response: ServerResponse,
): Promise<void> {
  const ticket = ticketFor(response, visitor, BYTES_HELD);
  whenDone(response, () => ticket.release());
  const filter = readFilter(query);
  limitingKey(gamesRule, filter, ticket.context);
  ticket.charge(COST);
  await ticket.context.centre.catchUp();

  response.setHeader('content-type', 'text/csv; charset=utf-8');
  response.setHeader('content-disposition', 'attachment; filename="games.csv"');
  if (response.req.method === 'HEAD') return void response.end();
  await pipeline(linesOf(ticket.context, filter), response);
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

async function* linesOf({ lookUps, pause }: Context, filter: GameFilter): AsyncGenerator<string> {
  let games = await lookUps.games(filter, null, PAGE);
  yield HEADER;
  for (let last = games.at(-1); last; last = games.at(-1)) {
    for (const game of games) {
      await pause();
      yield csvOfGame(game);
    }
    games = await lookUps.games(filter, last, PAGE);
  }
}
