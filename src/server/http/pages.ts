import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import Negotiator from 'negotiator';
import send from 'send';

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

/** The kinds of file that the build keeps a compressed copy of. */
const COMPRESSED: Partial<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.ttf': 'font/ttf',
};

// An asset's name holds a hash of its content, so a browser may keep it for a year.
const ASSETS = { root: `${root}/assets`, immutable: true, maxAge: '1y' };

export function sendAsset(path: string, request: IncomingMessage, response: ServerResponse): void {
  const type = new Negotiator(request).encoding(['gzip']) && COMPRESSED[extname(path)];
  send(request, type ? `${path}.gz` : path, ASSETS)
    .on('headers', () => {
      response.setHeader('vary', 'origin, Accept-Encoding');
      if (type) response.setHeader('content-type', type).setHeader('content-encoding', 'gzip');
    })
    .on('error', ({ status = 500 }: { status?: number }) => {
      if (response.headersSent) return response.destroy();
      // During an upgrade, a proxy must not keep an old node's 404 for a new asset.
      response.writeHead(status, { 'cache-control': 'no-store', 'content-length': 0 }).end();
    })
    .pipe(response);
}
