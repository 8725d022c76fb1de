import { useEffect, useState } from 'preact/hooks';
import { backOff } from './back-off.js';
import { isTemporary, type Problem } from './refused.js';
import type { Operation } from './request.js';
import { socket } from './socket.js';

export interface Live<State> {
  /** Undefined until the first message. */
  readonly state?: State;
  /** What is on show may be out of date. */
  readonly offline: boolean;
  readonly refusal?: Problem;
  /** Counts connections, so that whatever was fetched before an outage can be fetched again. */
  readonly connection: number;
  /** Whether `state` came over this connection. */
  readonly current?: boolean;
}

/**
 * Follows a subscription, and subscribes again whenever it ends or fails. Null variables follow nothing.
 * `reduce` starts afresh on each connection, since the server then sends everything again.
 */
export function useLive<Data, Variables extends Record<string, unknown>, State>(
  operation: Operation<Data, Variables>,
  variables: Variables | null,
  reduce: (data: Data, state?: State) => State,
): Live<State> {
  const [live, setLive] = useState<Live<State>>({ offline: false, connection: 0 });

  useEffect(() => {
    if (!variables) return;
    let state: State | undefined;
    let tries = 0;
    let isStopped = false;
    let unsubscribe: () => void;
    const update = (changes: Partial<Live<State>>): void =>
      setLive((old) => ({ ...old, ...changes }));
    const goOffline = (): void => update({ offline: true });

    function failed(problem?: Problem): void {
      if (problem && !isTemporary(problem)) update({ refusal: problem, offline: false });
      else goOffline();
    }

    function subscribeLater(): void {
      void backOff(2 + tries++).then(() => isStopped || subscribe());
    }

    function subscribe(): void {
      let wanted = true;
      const stop = socket.subscribe<Data>(
        { query: operation.toString(), variables },
        {
          next({ data, errors }) {
            if (errors || !data) return failed(errors?.[0]);
            tries = 0;
            state = reduce(data, state);
            update({ state, current: true, offline: false, refusal: undefined });
          },
          error(error) {
            failed(Array.isArray(error) ? (error[0] as Problem) : undefined);
            subscribeLater();
          },
          complete: () => wanted && subscribeLater(),
        },
      );
      unsubscribe = () => {
        wanted = false;
        stop();
      };
    }

    const listeners = [
      // Code 1000 is no outage: the client closes the socket itself when a refusal leaves it with no subscription.
      socket.on('closed', (event) => (event as CloseEvent).code === 1000 || goOffline()),
      socket.on('error', goOffline),
      socket.on('connected', () => {
        state = undefined;
        setLive((old) => ({
          ...old,
          current: false,
          offline: false,
          connection: old.connection + 1,
        }));
      }),
    ];
    subscribe();
    return () => {
      isStopped = true;
      for (const stop of [...listeners, unsubscribe]) stop();
    };
  }, [JSON.stringify(variables)]);

  return live;
}
