// The words of the graphql-sse protocol, with a connection for each operation.
import type { IncomingMessage, ServerResponse } from 'node:http';
import Negotiator from 'negotiator';

const TYPE = 'text/event-stream; charset=utf-8';

/** `EventSource` ignores an event with no data line. */
const COMPLETE = 'event: complete\ndata:\n\n';

export const KEEP_ALIVE = ':\n\n';

export function takesEventStream(request: IncomingMessage): boolean {
  return new Negotiator(request).mediaType([TYPE]) !== undefined;
}

export function beginStream(response: ServerResponse): ServerResponse {
  if (response.headersSent) return response;
  // The last two stop a proxy from compressing or buffering it.
  return response.writeHead(200, {
    'content-type': TYPE,
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  });
}

/** JSON on one line, as `JSON.stringify` gives it. */
export function nextEvent(result: string | Buffer, id?: string): string {
  return `event: next\n${id ? `id: ${id}\n` : ''}data: ${result.toString().trimEnd()}\n\n`;
}

/** Tells `EventSource` where to resume from, should it be cut off before its first event. */
export function resumeFrom(id: string): string {
  return `id: ${id}\n\n`;
}

/** An operation's only result, or its last. */
export function endStream(response: ServerResponse, result: string): void {
  beginStream(response).end(nextEvent(result) + COMPLETE);
}

/** A stock client subscribes again after a stream that ends with no `complete`. The comment is for people. */
export function breakOffStream(response: ServerResponse, reason: string): void {
  if (!response.writableEnded) beginStream(response).end(`: ${reason}. Subscribe again.\n\n`);
}
