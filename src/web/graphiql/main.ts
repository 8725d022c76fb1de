import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import './page.css';
import { GraphiQL, HISTORY_PLUGIN, QUERY_BUILDER_PLUGIN } from 'graphiql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { AccessDocument } from '../client/generated.js';
import { request } from '../client/request.js';
import { Adjustments } from './adjustments.js';
import { SignedIn } from './signed-in.js';
import { openStorage } from './storage.js';
import { isTour, writeTour } from './tour.js';
import { TourButton } from './tour-button.js';
import { openTransport } from './transport.js';

document.title = 'GraphiQL · Pinfall';

let typedHeaders = '';

const storage = openStorage();
const lastQuery = storage.getItem('graphiql:query');
const [{ access }, initialQuery] = await Promise.all([
  request(AccessDocument, {}),
  !lastQuery || isTour(lastQuery) ? writeTour() : undefined,
]);

const brand = createElement(
  'div',
  { className: 'brand' },
  createElement('strong', null, access.demo ? 'Demo: no game is kept' : 'Pinfall'),
  createElement(TourButton),
  createElement(SignedIn, { access }),
);

createRoot(document.getElementById('app') as HTMLElement).render(
  createElement(
    GraphiQL,
    {
      transport: openTransport(() => typedHeaders),
      onEditHeaders: (text) => (typedHeaders = text),
      storage,
      shouldPersistHeaders: false,
      // Not Collections, which saves headers without going through `storage`.
      plugins: [HISTORY_PLUGIN, QUERY_BUILDER_PLUGIN],
      initialQuery,
      brand,
    },
    createElement(Adjustments),
  ),
);
