import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import './page.css';
import { GraphiQL } from 'graphiql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { AccessDocument } from '../client/generated.js';
import { request } from '../client/request.js';
import { inBrowser } from '../client/storage.js';
import { SignedIn } from './signed-in.js';
import { Tour } from './tour.js';
import { transport } from './transport.js';
import tour from './tour.graphql?raw';

document.title = 'GraphiQL · Pinfall';

// The answer gets the wider pane, so that a score sheet fits.
inBrowser.set('graphiql:editorFlex', inBrowser.get('graphiql:editorFlex') ?? '0.75');

const { access } = await request(AccessDocument, {});

const brand = createElement(
  'div',
  { className: 'brand' },
  createElement('strong', null, access.demo ? 'Demo: no game is kept' : 'Pinfall'),
  createElement(Tour),
  createElement(SignedIn, { access }),
);

createRoot(document.getElementById('app') as HTMLElement).render(
  createElement(GraphiQL, {
    transport,
    brand,
    // With `defaultQuery`, a second window would open on an empty tab once Variables are stored.
    initialQuery: inBrowser.get('graphiql:query') ?? tour,
    defaultEditorToolsVisibility: 'variables',
    // Headers may hold the token. History and Collections would store them whatever this says.
    shouldPersistHeaders: false,
    plugins: [],
    // Null tells GraphiQL to do without storage, though its types don't say so.
    storage: inBrowser.lasts ? undefined : (null as never),
  }),
);
