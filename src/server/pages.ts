import type { IncomingMessage, ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import send from 'send';

const root = fileURLToPath(new URL('../../dist/web', import.meta.url));

const STRICT = `default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

const POLICIES = {
  app: `${STRICT}; style-src 'self'; img-src 'self'`,
  // Its editor writes styles inline, and its fonts and icons are embedded.
  graphiql: `${STRICT}; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:`,
};

/** The desk, a lane's display and keypad, and a game's page. */
export const PAGE_PATH = /^\/(lane\/[\w-]+(\/console)?\/?|game\/[\w-]+\/?)?$/;

export function sendPage(
  page: keyof typeof POLICIES,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  response.setHeader('content-security-policy', POLICIES[page]);
  send(request, `/${page}.html`, { root }).pipe(response);
}

/** An asset's name holds a hash of its content, so a browser may keep it for good. */
export function sendAsset(path: string, request: IncomingMessage, response: ServerResponse): void {
  send(request, path, { root: `${root}/assets`, index: false, immutable: true, maxAge: '1y' }).pipe(
    response,
  );
}
