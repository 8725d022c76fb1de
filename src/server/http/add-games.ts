import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { authorOf, needCaller } from '../../api/access.js';
import type { Choices } from '../../spreadsheets/choices.js';
import { fileTooLarge, MAX_FILE_BYTES } from '../../spreadsheets/limits.js';
import { badInput } from '../../rules/refusal.js';
import type { Visitor } from '../rations/visitor.js';
import { giveTimeToArrive } from './arrival.js';
import { holderOf, ticketFor, whenDone } from './reply.js';
import { readBody } from './request.js';

const CHOICES = ['name', 'date', 'tag', 'order', 'replace', 'also', 'dryRun'];

/** Adds the games in the file that is the request's body, and answers with a line of JSON for each batch. */
export async function receiveGames(
  query: URLSearchParams,
  visitor: Visitor,
  response: ServerResponse,
): Promise<void> {
  const ticket = ticketFor(response, visitor, 0);
  whenDone(response, () => ticket.release());
  const author = authorOf(needCaller(ticket.context), 'the desk');
  author.permit({ lane: null });
  const choices = choicesIn(query);
  giveTimeToArrive(response.req);
  const file = await readBody(response, visitor, MAX_FILE_BYTES, fileTooLarge);
  whenDone(response, visitor.holdings.hold(holderOf(response), file.length));

  // Loaded only now, so that a server that is never sent a file doesn't pay for its readers.
  const { addGames } = await import('../../spreadsheets/add-games.js');
  const reports = addGames(file, choices, ticket.context.centre, author);
  // A file that is refused whole is refused here, while the status can still say so.
  const first = await reports.next();
  response.setHeader('content-type', 'application/x-ndjson; charset=utf-8');
  response.write(`${JSON.stringify(first.value)}\n`);
  await pipeline(async function* () {
    for await (const report of reports) yield `${JSON.stringify(report)}\n`;
  }, response);
}

/** A misspelt `dryRun` that was passed over would add the games for good. */
function choicesIn(query: URLSearchParams): Choices {
  const unknown = [...query.keys()].find((name) => !CHOICES.includes(name));
  if (unknown !== undefined) {
    throw badInput(`There is no choice “${unknown.slice(0, 40)}”. Use ${CHOICES.join(', ')}.`);
  }
  // A form sends its empty fields too.
  const given = (name: string): string | undefined => query.get(name)?.trim() || undefined;
  const order = given('order');
  if (order !== undefined && order !== 'day-first' && order !== 'month-first') {
    throw badInput('order must be day-first or month-first.');
  }
  const isSet = (name: string): boolean => query.has(name) && given(name) !== 'false';
  // A value such as 0 or no must not be taken as leave to void games.
  if (!['true', 'false', undefined].includes(given('replace'))) {
    throw badInput('replace must be true or false, or have no value.');
  }
  const [onConflict, other] = (['replace', 'also'] as const).filter(isSet);
  if (other) throw badInput('Give replace or also, not both.');
  const tags = query.getAll('tag').filter(Boolean);
  return {
    name: given('name'),
    date: given('date'),
    tags,
    order,
    onConflict,
    dryRun: isSet('dryRun'),
  };
}
