import type { IncomingMessage, ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import send from 'send';

const root = fileURLToPath(new URL('../../dist/web', import.meta.url));

export function sendPage(page: string, request: IncomingMessage, response: ServerResponse): void {
  send(request, `/${page}.html`, { root }).pipe(response);
}

/** An asset's name holds a hash of its content, so a browser may keep it for good. */
export function sendAsset(path: string, request: IncomingMessage, response: ServerResponse): void {
  send(request, path, { root: `${root}/assets`, index: false, immutable: true, maxAge: '1y' }).pipe(
    response,
  );
}
