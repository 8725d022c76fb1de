import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { forbidden } from '../../rules/refusal.js';
import { addressOf, allowCrossOrigin, checkOrigin, proxyHeaderIn } from '../origin.js';
import type { Visitor } from '../rations/visitor.js';
import type { Services } from '../services.js';
import { receiveGames } from './add-games.js';
import { serveGraphql, type Endpoint } from './graphql.js';
import { pageAt, sendAsset, sendPage } from './pages.js';
import { reply, replyErrors } from './reply.js';
import { splitUrl } from './request.js';

export function routes(services: Services, endpoint: Endpoint): RequestListener {
  const { centre, settings, gate, metrics, formatError } = services;

  /** The request is counted before its body is read, so that a flood takes no memory. */
  async function visitorOf(request: IncomingMessage): Promise<Visitor> {
    const visitor = await gate.visitor(request.headers.authorization, addressOf(request, settings));
    visitor.rate.count('operations');
    return visitor;
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('x-content-type-options', 'nosniff');
    // Pages hold people's names, which search engines shouldn't keep.
    response.setHeader('x-robots-tag', 'noindex, nofollow');
    checkOrigin(request, settings);
    allowCrossOrigin(request, response);
    if (request.method === 'OPTIONS') {
      return void response.writeHead(204, { allow: 'GET, POST' }).end();
    }

    const [path, search] = splitUrl(request);
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const page = isRead && pageAt(path);
    if (page) return sendPage(page, request, response);
    if (isRead && path.startsWith('/assets/')) {
      return sendAsset(path.slice('/assets'.length), request, response);
    }
    if (isRead && path === '/graphql' && wantsGraphiql(request, search)) {
      return sendPage('graphiql', request, response);
    }

    response.setHeader('cache-control', 'no-store');
    if (path === '/graphql') {
      return serveGraphql(endpoint, await visitorOf(request), response);
    }
    if (path === '/add-games') {
      if (request.method !== 'POST') return void response.writeHead(405, { allow: 'POST' }).end();
      return receiveGames(new URLSearchParams(search), await visitorOf(request), response);
    }
    if (!isRead) return void response.writeHead(405, { allow: 'GET' }).end();
    switch (path) {
      case '/games.csv': {
        // Loaded when first asked for, since its month names in eight languages take 9 MB.
        const { sendCsv } = await import('./csv.js');
        return sendCsv(new URLSearchParams(search), await visitorOf(request), response);
      }
      case '/healthz':
        return reply(response, 200, 'text/plain', 'ok\n');
      case '/readyz':
        await centre.catchUp();
        return reply(response, 200, 'text/plain', 'ok\n');
      case '/metrics':
        // Metrics need no token, so they are only for those who can reach this port itself.
        if (proxyHeaderIn(request)) {
          throw forbidden('Read /metrics from Pinfall’s own port, not through a proxy.');
        }
        return reply(response, 200, 'text/plain; version=0.0.4', await metrics.registry.metrics());
      default:
        return reply(response, 404, 'text/plain', 'There is nothing here. The desk is at /.\n');
    }
  }

  return (request, response) => {
    route(request, response).catch((error: unknown) => {
      // Once a stream has begun, only breaking it off tells the client that it isn't whole.
      if (response.headersSent || response.destroyed) response.destroy();
      else replyErrors(response, [formatError({ message: '' }, error)]);
    });
  };
}

/** Java's HTTP client asks for HTML by default, so a request with a query gets the API all the same. */
function wantsGraphiql({ headers }: IncomingMessage, search: string): boolean {
  return !!headers.accept?.includes('text/html') && !new URLSearchParams(search).has('query');
}
