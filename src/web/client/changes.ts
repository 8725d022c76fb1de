// How a page makes a change: through the browser's outbox.
import { useLayoutEffect, useState } from 'preact/hooks';
import { credentials, keyInUse } from './credentials.js';
import { Outbox, type Change, type Draft } from './outbox.js';
import { request, type Operation } from './request.js';
import { inBrowser } from './storage.js';

export const outbox = new Outbox(inBrowser, ({ query, variables, keyName }, options) =>
  request(query, variables, { ...options, headers: credentials(keyName) }),
);

window.addEventListener('storage', () => outbox.read());
// Back can bring a page out of the browser's cache, with a list that other pages have since moved on.
window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

export function useChanges(): readonly Change[] {
  const [, show] = useState(outbox.changes);
  useLayoutEffect(() => {
    const listener = (): void => show(outbox.changes);
    outbox.listeners.add(listener);
    listener();
    return () => void outbox.listeners.delete(listener);
  }, []);
  return outbox.changes;
}

/** Returns its id. */
export function post(draft: Omit<Draft, 'id'>, failure?: string): string {
  // randomUUID needs HTTPS, which a home network seldom has.
  const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
  outbox.add({ ...draft, id, page: location.pathname, keyName: keyInUse() }, failure);
  return id;
}

/** Returns the change's id. */
export function submit<Data, Variables extends { requestId?: unknown }>(
  what: string,
  operation: Operation<Data, Variables>,
  variables: Variables,
  { restsOn, onEntered }: { restsOn?: string; onEntered?: (data?: Data) => void } = {},
): string {
  const id = post({ what, query: operation.toString(), variables, restsOn });
  whenEnded(id, (change) => {
    if (change?.state === 'entered') onEntered?.(change.answer as Data | undefined);
  });
  return id;
}

/** The change is undefined if another tab has dismissed it already. */
export function whenEnded(id: string, onEnd: (change?: Change) => void): void {
  outbox.listeners.add(function untilItEnds(): void {
    const change = outbox.changes.find((each) => each.id === id);
    if (change && change.endedAt === undefined) return;
    outbox.listeners.delete(untilItEnds);
    onEnd(change);
  });
}
