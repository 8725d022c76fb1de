import type { IncomingMessage, ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import serveCompressed from 'express-static-gzip';
import send from 'send';
import { reply } from './reply.js';

const root = fileURLToPath(new URL('../../../dist/web', import.meta.url));

const STRICT = `default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

const POLICIES = {
  app: `${STRICT}; style-src 'self'; img-src 'self'`,
  // Its editor writes styles inline, and its fonts and icons are embedded.
  graphiql: `${STRICT}; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:`,
};

/** The desk, a lane's display, keypad and overlay, and the pages of a game, a bowler and a league. */
export const PAGE_PATH =
  /^\/(lane\/[\w-]+(\/console|\/overlay)?\/?|game\/[\w-]+\/?|bowler\/[^/]+\/?|league\/[\w-]+(\/tv|\/secretary)?\/?)?$/;

export function sendPage(
  page: keyof typeof POLICIES,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  response.setHeader('content-security-policy', POLICIES[page]);
  send(request, `/${page}.html`, { root }).pipe(response);
}

// An asset's name holds a hash of its content, so a browser may keep it for good.
const assets = serveCompressed(`${root}/assets`, {
  index: false,
  serveStatic: { immutable: true, maxAge: '1y', redirect: false },
});

/** Sends the copy that the build compressed, to a browser that takes it. */
export function sendAsset(path: string, request: IncomingMessage, response: ServerResponse): void {
  assets(Object.assign(request, { url: path, path }), response, (error?: { status?: number }) => {
    if (response.headersSent) return response.destroy();
    response.removeHeader('content-encoding');
    response.setHeader('cache-control', 'no-store');
    reply(response, error?.status ?? 404, 'text/plain', 'This file can’t be sent.\n');
  });
}
