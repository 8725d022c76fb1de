import { createClient } from 'graphql-ws';
import { backOff } from './back-off.js';
import { credentials } from './credentials.js';

// Together these notice a dead link within 7 s.
const PING_MS = 3000;
const SILENCE_MS = 4000;

let watchdog: number | undefined;

/** A dead link seldom closes by itself, so whatever awaits the server has a deadline. */
function expectAnswer(): void {
  answered();
  watchdog = window.setTimeout(() => socket.terminate(), SILENCE_MS);
}

function answered(): void {
  window.clearTimeout(watchdog);
}

export const socket = createClient({
  url: `${location.origin.replace('http', 'ws')}/graphql`,
  connectionParams: credentials,
  keepAlive: PING_MS,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: backOff,
  on: {
    connecting: expectAnswer,
    connected: answered,
    ping: (received) => received || expectAnswer(),
    pong: (received) => received && answered(),
    closed: answered,
  },
});
