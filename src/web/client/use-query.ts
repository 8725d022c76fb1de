import { useEffect, useState } from 'preact/hooks';
import { request, STILL_TRYING, type Operation } from './request.js';

export interface Fetched<Data> {
  /** The last answer, kept while the next is on its way. */
  readonly data?: Data;
  readonly refusal?: string;
  /** The server isn't answering, and is being asked again. */
  readonly offline?: boolean;
  /** Whether the answer or refusal is for the current variables, and not for earlier ones. */
  readonly isLatest: boolean;
}

/** Asks whenever the variables or `reasons` change. Null variables ask nothing. */
export function useQuery<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Variables | null,
  reasons: readonly unknown[] = [],
): Fetched<Data> {
  const [fetched, setFetched] = useState<Omit<Fetched<Data>, 'isLatest'> & { askedWith?: string }>(
    {},
  );
  const askedWith = JSON.stringify(variables);

  useEffect(() => {
    if (!variables) return;
    const asking = new AbortController();
    const onRetry = (): void => setFetched((old) => ({ ...old, offline: true }));
    request(operation, variables, { signal: asking.signal, onRetry }).then(
      (data) => setFetched({ data, askedWith }),
      (error: Error) => asking.signal.aborted || setFetched({ refusal: error.message, askedWith }),
    );
    return () => asking.abort();
  }, [askedWith, ...reasons]);

  return { ...fetched, isLatest: fetched.askedWith === askedWith };
}

/** Why a query has no answer to show, if it is refused or the server is away. */
export function errorOf({ offline, refusal }: Fetched<unknown>): string | undefined {
  return offline ? STILL_TRYING : refusal;
}
