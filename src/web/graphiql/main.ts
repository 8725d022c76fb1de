import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import './page.css';
import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createClient } from 'graphql-ws';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { tourUnlessEdited } from './tour.js';

const transport = createTransport({
  url: '/graphql',
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
  subscriptionClient: createClient({ url: `${location.origin.replace('http', 'ws')}/graphql` }),
});

const root = document.getElementById('graphiql') as HTMLElement;
const initialQuery = await tourUnlessEdited();
createRoot(root).render(createElement(GraphiQL, { transport, initialQuery }));
