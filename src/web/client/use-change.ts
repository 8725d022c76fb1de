import { useState } from 'preact/hooks';
import { change, type Operation } from './request.js';

export interface ChangeState {
  readonly sending?: boolean;
  /** The server hasn't answered, and is being asked again. */
  readonly retrying?: boolean;
  readonly refusal?: string;
}

/** Resolves to null after a refusal. */
export type Send = <Data, Variables extends { requestId?: unknown }>(
  operation: Operation<Data, Variables>,
  variables: Variables,
) => Promise<Data | null>;

export function useChange(): [Send, ChangeState] {
  const [state, setState] = useState<ChangeState>({});

  const send: Send = async (operation, variables) => {
    setState({ sending: true });
    try {
      const data = await change(operation, variables, () =>
        setState({ sending: true, retrying: true }),
      );
      setState({});
      return data;
    } catch (error) {
      setState({ refusal: (error as Error).message });
      return null;
    }
  };

  return [send, state];
}
