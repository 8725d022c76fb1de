import { createClient } from 'graphql-ws';
import { backOff } from './back-off.js';
import { credentials } from './credentials.js';

// Together these notice a dead link within 7 s.
const PING_MS = 3000;
const SILENCE_MS = 4000;

let deadline: number | undefined;

/** A dead link seldom closes by itself, so whatever awaits the server has a deadline. */
function setDeadline(): void {
  clearDeadline();
  deadline = window.setTimeout(() => socket.terminate(), SILENCE_MS);
}

function clearDeadline(): void {
  window.clearTimeout(deadline);
}

export const socket = createClient({
  url: `${location.origin.replace('http', 'ws')}/graphql`,
  connectionParams: credentials,
  keepAlive: PING_MS,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: backOff,
  on: {
    connecting: setDeadline,
    connected: clearDeadline,
    ping: (received) => received || setDeadline(),
    pong: (received) => received && clearDeadline(),
    closed: clearDeadline,
  },
});
