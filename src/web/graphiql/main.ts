import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import './page.css';
import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createClient } from 'graphql-ws';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import tour from './tour.graphql?raw';

const transport = createTransport({
  url: '/graphql',
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
  subscriptionClient: createClient({ url: `${location.origin.replace('http', 'ws')}/graphql` }),
});

const root = document.getElementById('graphiql') as HTMLElement;
createRoot(root).render(createElement(GraphiQL, { transport, defaultQuery: tour }));
