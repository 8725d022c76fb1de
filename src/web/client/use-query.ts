import { useEffect, useState } from 'preact/hooks';
import { request, type Operation } from './request.js';

export interface Fetched<Data> {
  /** The last answer, kept while the next is on its way. */
  readonly data?: Data;
  readonly refusal?: string;
}

/** Asks whenever the variables or `reasons` change. Null variables ask nothing. */
export function useQuery<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Variables | null,
  reasons: readonly unknown[] = [],
): Fetched<Data> {
  const [fetched, setFetched] = useState<Fetched<Data>>({});

  useEffect(() => {
    if (!variables) return;
    const asking = new AbortController();
    request(operation, variables, { signal: asking.signal }).then(
      (data) => setFetched({ data }),
      (error: Error) => asking.signal.aborted || setFetched({ refusal: error.message }),
    );
    return () => asking.abort();
  }, [JSON.stringify(variables), ...reasons]);

  return fetched;
}
