import { expect } from 'vitest';
import { reconnectingSocket } from './cluster.js';

const QUERY =
  'subscription ($after: String) { eventAdded(after: $after, fromStart: true) { cursor } }';

/** A program that follows the log through any node, and resumes from the last event that it got. */
export function readerOf(cluster, firstNode) {
  const { client } = reconnectingSocket(cluster, firstNode);
  const got = { events: [], refusal: undefined };
  const variables = { after: undefined };
  const refused = ([error]) => (got.refusal = error.extensions.code);
  const next = ({ data, errors }) => {
    if (errors) return refused(errors);
    got.events.push(data.eventAdded);
    variables.after = data.eventAdded.cursor;
  };
  const subscribe = () =>
    client.subscribe(
      { query: QUERY, variables },
      { next, error: () => null, complete: () => null },
    );
  let stop = subscribe();

  return {
    pause: () => stop(),
    resume: () => (stop = subscribe()),
    /** All that it has got, once that reaches an event or a refusal. */
    async once({ cursor }) {
      await expect.poll(() => variables.after === cursor || !!got.refusal).toBe(true);
      return got;
    },
  };
}
