// How a page makes a change: through the browser's outbox.
import { useLayoutEffect, useState } from 'preact/hooks';
import { credentials, keyInUse } from './credentials.js';
import { isPending, Outbox, type Change, type Draft } from './outbox.js';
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

/** Gives a change its id, and notes the page and key that it is made with. */
function stamped(draft: Omit<Draft, 'id'>): Draft {
  // randomUUID needs HTTPS, which a home network seldom has.
  const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
  return { ...draft, id, page: location.pathname, keyName: keyInUse() };
}

/** Puts a change in the outbox, and returns its id. */
export function post(draft: Omit<Draft, 'id'>): string {
  const change = stamped(draft);
  outbox.add(change);
  return change.id;
}

/** Lists some work that was left unfinished among the changes that failed, where it outlasts the page. Nothing is sent. */
export function reportUnfinished(what: string, reason: string): void {
  outbox.add(stamped({ what, query: '', variables: {} }), reason);
}

/** As `post`, for a generated operation. `onEntered` has no data if the change was cancelled too late. */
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

/** Calls `onEnd` once a change is entered, refused or cancelled. It is given nothing if another tab has dismissed the change already. */
export function whenEnded(id: string, onEnd: (change?: Change) => void): void {
  outbox.listeners.add(function untilItEnds(): void {
    const change = outbox.changes.find((each) => each.id === id);
    if (change && isPending(change)) return;
    outbox.listeners.delete(untilItEnds);
    onEnd(change);
  });
}
