import type { Readable, Writable } from 'node:stream';
import { isUnavailable } from '../store/database.js';

/** The parts of `process` that commands use. */
export interface Terminal {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean };
  on(signal: string, listener: () => void): unknown;
  exit(code: number): void;
}

/** Aborted, with the signal's name, by Ctrl-C, a service manager or the terminal being closed. */
export function stopSignal(terminal: Terminal): AbortSignal {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) terminal.on(name, () => stop.abort(name));
  return stop.signal;
}

/** An error and its causes, as one plain sentence. */
export function sentenceFor(error: unknown): string {
  const parts = [error];
  for (let part = error; part instanceof Error && part.cause; part = part.cause) {
    parts.push(part.cause);
  }
  const messages = parts
    // UNAVAILABLE's advice on retrying is for a client of the API, so only its cause is shown.
    .filter((part) => !isUnavailable(part) || !part.cause)
    .map((part) => (part instanceof Error ? part.message : String(part)).replace(/\.$/, ''));
  return `${messages.join(': ')}.`;
}

/** An error may quote the command line, where a mistyped flag or URL can hold a secret. */
export function withoutSecrets(message: string): string {
  return message
    .replace(/(:\/+[^\s:/]*:)\S*@/g, '$1…@')
    .replace(/(password=|unknown option '[^=']*=)[^&']*/gi, '$1…');
}
