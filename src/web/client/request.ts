import { credentials } from './credentials.js';
import type { TypedDocumentString } from './generated.js';

export type Operation<Data, Variables> = TypedDocumentString<Data, Variables>;

export interface Problem {
  readonly message: string;
  readonly extensions?: { readonly code?: unknown };
}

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
const RETRY_MS = 1000;

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Whether the same request may well succeed a moment later. */
export function isPassing({ extensions }: Problem): boolean {
  return extensions?.code === 'UNAVAILABLE' || extensions?.code === 'RATE_LIMITED';
}

/** Asks until the server answers. A refusal is thrown, in the server's words. */
export async function request<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Variables,
  { headers = credentials(), signal, onRetry }: Options = {},
): Promise<Data> {
  const body = JSON.stringify({ query: operation.toString(), variables });
  for (;;) {
    const result = await post<Data>(body, headers).catch(() => null);
    signal?.throwIfAborted();
    const problem = result?.errors?.[0];
    if (problem && !isPassing(problem)) throw new Error(problem.message);
    if (result?.data && !problem) return result.data;
    onRetry?.();
    await pause(RETRY_MS);
  }
}

/** Every retry carries the same `requestId`, so that the change is made once. */
export function change<Data, Variables extends { requestId?: unknown }>(
  operation: Operation<Data, Variables>,
  variables: Variables,
  onRetry: () => void,
): Promise<Data> {
  // randomUUID needs HTTPS, which a home network seldom has.
  const requestId = crypto.getRandomValues(new Uint32Array(4)).join('-');
  return request(operation, { ...variables, requestId }, { onRetry });
}

async function post<Data>(body: string, headers: Record<string, string>): Promise<Result<Data>> {
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return (await response.json()) as Result<Data>;
}
