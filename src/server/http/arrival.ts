// How long a request may take to arrive. Node has one limit for all, which would cut a large file off.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { replyErrors } from './reply.js';

const LIMIT_MS = 30_000;
const TOO_SLOW = {
  message: 'The request took too long to arrive. Check the connection, and send it again.',
  extensions: { code: 'LIMIT_EXCEEDED' },
};

export const BUILT_IN_TIMEOUTS = { headersTimeout: LIMIT_MS, requestTimeout: 0 };

const timers = new WeakMap<IncomingMessage, NodeJS.Timeout>();

export function limitArrival(request: IncomingMessage, response: ServerResponse): void {
  const timer = setTimeout(() => {
    if (request.complete) return;
    if (response.headersSent) request.socket.destroy();
    else replyErrors(response.setHeader('connection', 'close'), [TOO_SLOW], 408);
  }, LIMIT_MS).unref();
  timers.set(request, timer);
  request.once('close', () => clearTimeout(timer));
}

/** The body may take as long as it likes, so long as it keeps coming. Call it just as the body is read. */
export function giveTimeToArrive(request: IncomingMessage): void {
  request.on('data', () => timers.get(request)?.refresh());
}
