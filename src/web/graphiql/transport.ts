import { createTransport, type Transport } from '@graphiql/toolkit';
import { createClient } from 'graphql-ws';
import { credentials } from '../client/credentials.js';

/** Credentials are read at each request, so that signing in or out in any tab holds here too. */
export function openTransport(typedHeaders: () => string): Transport {
  return createTransport({
    url: '/graphql',
    fetch: (url, init) =>
      fetch(url, { ...init, headers: { ...credentials(), ...(init?.headers as object) } }),
    supportedMethods: ['POST'],
    enableIncrementalDelivery: false,
    subscriptionClient: createClient({
      url: `${location.origin.replace('http', 'ws')}/graphql`,
      // The Headers tab is for HTTP, so what is typed there is passed on to the socket too.
      connectionParams: () => {
        const authorization = /"authorization"\s*:\s*"(.*?)"/i.exec(typedHeaders())?.[1];
        return authorization ? { authorization } : credentials();
      },
    }),
  });
}
