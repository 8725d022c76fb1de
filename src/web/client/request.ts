import { backOff } from './back-off.js';
import { credentials } from './credentials.js';
import type { TypedDocumentString } from './generated.js';
import { isTemporary, Refused, type Problem } from './refused.js';

export type Operation<Data, Variables> = TypedDocumentString<Data, Variables>;

export interface Result<Data> {
  readonly data?: Data | null;
  readonly errors?: readonly Problem[];
}

interface Options {
  readonly headers?: Record<string, string>;
  readonly signal?: AbortSignal;
  readonly onRetry?: () => void;
}

const TIMEOUT_MS = 5000;

/** What to show while a request is being tried again. */
export const STILL_TRYING = 'No answer yet. Still trying…';

/** Asks until the server answers, or `signal` says to stop. A refusal is thrown. */
export async function request<Data, Variables>(
  operation: Operation<Data, Variables> | string,
  variables: Variables,
  { headers = credentials(), signal, onRetry }: Options = {},
): Promise<Data> {
  const body = JSON.stringify({ query: operation.toString(), variables });
  const stopped = new Promise<void>((resolve) =>
    signal?.addEventListener('abort', () => resolve()),
  );
  for (let tries = 1; !signal?.aborted; tries++) {
    const result = await tryOnce<Data>(body, headers, stopped).catch(() => null);
    if (signal?.aborted) break;
    const problem = result?.errors?.[0];
    if (problem && !isTemporary(problem)) throw new Refused(problem);
    if (result?.data && !problem) return result.data;
    onRetry?.();
    await Promise.race([backOff(tries), stopped]);
  }
  throw new Error('The request was stopped.');
}

async function tryOnce<Data>(
  body: string,
  headers: Record<string, string>,
  stopped: Promise<void>,
): Promise<Result<Data>> {
  const attempt = new AbortController();
  const timer = window.setTimeout(() => attempt.abort(), TIMEOUT_MS);
  void stopped.then(() => attempt.abort());
  try {
    const response = await fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body,
      signal: attempt.signal,
    });
    return (await response.json()) as Result<Data>;
  } finally {
    window.clearTimeout(timer);
  }
}
