import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { authorOf } from '../../src/api/access.js';
import { DESK } from '../../src/api/keys/keys.js';
import { Centre } from '../../src/centre/centre.js';
import { FLAG_NAMES } from '../../src/cli/serve-flags.js';
import { startServer } from '../../src/server/server.js';
import { openStore } from '../../src/store/open.js';
import { clientOf } from './client.js';

/** A whole server in this process, on a free port, with a client for it. */
export async function serve({ db = ':memory:', lanes = [], ...settings } = {}) {
  const logs = [];
  const logger = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const database = await openStore(db);
  const centre = await Centre.open(database, lanes);
  const server = await startServer(
    centre,
    { host: '127.0.0.1', port: 0, names: FLAG_NAMES, ...settings },
    logger,
  );
  let stopping;
  const stop = () => (stopping ??= server.dispose().then(() => centre.close()));
  onTestFinished(stop);
  const client = clientOf(`http://127.0.0.1:${server.port}`, settings.token);
  return { ...client, port: server.port, centre, database, logs, stop };
}

/** Hands a command straight to the writer. Those that are handed over together share a commit. */
export function submitDirectly({ centre }, command) {
  const author = authorOf(DESK, 'the desk');
  return centre.submitter()({ command, requestId: null, author });
}

export const rollDirectly = (api, lane, pins) =>
  submitDirectly(api, { type: 'roll', address: { lane: String(lane) }, call: { pins } });
