import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import './page.css';
import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createClient } from 'graphql-ws';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { credentials } from '../client/credentials.js';
import { tourUnlessEdited } from './tour.js';

// The Headers tab is for HTTP, so what is typed there is passed on to the socket too.
let typedHeaders = '';

const transport = createTransport({
  url: '/graphql',
  // Signing in at the desk signs in here too.
  headers: credentials(),
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
  subscriptionClient: createClient({
    url: `${location.origin.replace('http', 'ws')}/graphql`,
    connectionParams: () => {
      const authorization = /"authorization"\s*:\s*"(.*?)"/i.exec(typedHeaders)?.[1];
      return authorization ? { authorization } : credentials();
    },
  }),
});

const root = document.getElementById('graphiql') as HTMLElement;
const initialQuery = await tourUnlessEdited();
createRoot(root).render(
  createElement(GraphiQL, {
    transport,
    initialQuery,
    onEditHeaders: (text) => (typedHeaders = text),
  }),
);
