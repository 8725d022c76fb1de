import type { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';

/** The parts of `process` that commands use. It emits the signals. */
export interface Terminal extends Pick<EventEmitter, 'on'> {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean };
  exit(code: number): void;
}

/** An error and its root cause, as one plain sentence. */
export function sentenceFor(error: unknown): string {
  let root = error;
  while (root instanceof Error && root.cause) root = root.cause;
  const parts = [...new Set([error, root])].map((part) =>
    part instanceof Error ? part.message : String(part),
  );
  return `${parts.map((part) => part.replace(/\.$/, '')).join(': ')}.`;
}

/** An error may quote the command line, where a mistyped flag or URL can hold a secret. */
export function withoutSecrets(message: string): string {
  return message
    .replace(/(:\/+[^\s:/]*:)\S*@/g, '$1…@')
    .replace(/(password=|unknown option '[^=']*=)[^&']*/gi, '$1…');
}
