import type { IncomingMessage, ServerResponse } from 'node:http';
import { forbidden } from '../rules/refusal.js';
import { isLoopback } from '../store/loopback.js';
import type { Settings } from './settings.js';

/** Keeps other web pages out, both those that call us and those that point their own name at us. */
export function checkOrigin(request: IncomingMessage, settings: Settings): void {
  const { names } = settings;
  const { host = '', origin } = request.headers;
  if (settings.token === undefined && !isLoopback(host.replace(/:\d+$/, ''))) {
    throw forbidden('Without a desk token, Pinfall answers only to a Host such as localhost.');
  }
  const proxyHeader = settings.token === undefined && proxyHeaderIn(request);
  if (proxyHeader) {
    throw forbidden(
      `This request came through a proxy (it has ${proxyHeader}), and without a desk token everyone would be the desk. Set ${names.token}.`,
    );
  }
  if (origin === undefined || settings.allowOrigin?.includes(origin)) return;
  // Some proxies name a socket's scheme, though its page's is what counts.
  const scheme = forwarded(request, 'proto', settings)?.replace(/^ws/, 'http') ?? 'http';
  const own = `${scheme}://${host}`;
  if (URL.canParse(own) && new URL(own).origin === origin) return;
  throw forbidden(
    `This page’s Origin isn’t allowed. See ${names.allowOrigin} and ${names.trustProxy}.`,
  );
}

export function proxyHeaderIn({ headers }: IncomingMessage): string | undefined {
  return Object.keys(headers).find((name) => /^(forwarded$|via$|x-forwarded-)/.test(name));
}

/** For a request that has passed `checkOrigin`. */
export function allowCrossOrigin(request: IncomingMessage, response: ServerResponse): void {
  const { origin, 'access-control-request-headers': asked } = request.headers;
  response.setHeader('vary', 'origin, accept');
  if (origin) response.setHeader('access-control-allow-origin', origin);
  if (asked) {
    response
      .setHeader('access-control-allow-headers', asked)
      .setHeader('access-control-max-age', 600);
  }
}

export function addressOf(request: IncomingMessage, settings: Settings): string {
  return forwarded(request, 'for', settings) ?? request.socket.remoteAddress ?? '';
}

/** Only the last value is the proxy's own. Any before it came from the client. */
function forwarded(
  request: IncomingMessage,
  what: 'for' | 'proto',
  { trustProxy }: Settings,
): string | undefined {
  if (!trustProxy) return undefined;
  return request.headers[`x-forwarded-${what}`]?.toString().split(',').at(-1)?.trim();
}
