import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import Negotiator from 'negotiator';
import send from 'send';

const root = fileURLToPath(new URL('../../../dist/web', import.meta.url));

/** Each page by its folder in `web`, with its address. The first that fits is taken. */
const PAGES = {
  desk: /^\/$/,
  display: /^\/lane\/[\w-]+\/?$/,
  keypad: /^\/lane\/[\w-]+\/console\/?$/,
  overlay: /^\/lane\/[\w-]+\/overlay\/?$/,
  game: /^\/game\/[\w-]+\/?$/,
  bowler: /^\/bowler(\/[^/]+)?\/?$/,
  leaderboard: /^\/leaderboard\/?$/,
  'set-up': /^\/league\/new\/?$/,
  league: /^\/league\/[\w-]+\/?$/,
  lobby: /^\/league\/[\w-]+\/tv\/?$/,
  secretary: /^\/league\/[\w-]+\/secretary\/?$/,
};

export function pageAt(path: string): string | undefined {
  return Object.entries(PAGES).find(([, address]) => address.test(path))?.[0];
}

const STRICT = `default-src 'none'; script-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
const USUAL_STYLES = `style-src 'self'; img-src 'self'`;

const STYLES: Partial<Record<string, string>> = {
  // A streaming program adds its user's own styles inline.
  overlay: `style-src 'self' 'unsafe-inline'; img-src 'self'`,
  // Its editor writes styles inline, and its fonts and icons are embedded.
  graphiql: `style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:`,
};

export function sendPage(page: string, request: IncomingMessage, response: ServerResponse): void {
  // To Safari before 15.4, 'self' doesn't cover a socket.
  const { host = '' } = request.headers;
  const sockets = /^[\w.-]+(:\d+)?$/.test(host) ? ` ws://${host} wss://${host}` : '';
  const policy = `${STRICT}; connect-src 'self'${sockets}; ${STYLES[page] ?? USUAL_STYLES}`;
  response.setHeader('content-security-policy', policy);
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
