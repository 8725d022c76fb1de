// The page's one list of changes. Each is sent in order until it is answered, outlasts a reload, and says how it ended.
import { useEffect, useState } from 'preact/hooks';
import { CancelRequestDocument } from './generated.js';
import { Refused, request, type Operation } from './request.js';

const STORED = 'pinfall:changes';

export interface Change {
  /** Its `requestId`. Every retry carries it, so that the change is made once. */
  readonly id: string;
  /** In a bowler's words, such as "7 for Ann". */
  readonly what: string;
  readonly query: string;
  readonly variables: object;
  /** Changes with the same chain, such as a game's balls, each rest on the one before. */
  readonly chain?: string;
  readonly state: 'waiting' | 'sending' | 'cancelling' | 'entered' | 'refused' | 'cancelled';
  /** It, or one ahead of it, has gone unanswered. */
  readonly late?: boolean;
  /** Why it ended as it did. */
  readonly reason?: string;
  readonly endedAt?: number;
}

let changes = JSON.parse(sessionStorage.getItem(STORED) ?? '[]') as readonly Change[];
let sending: { id: string; attempt: AbortController } | null = null;
const listeners = new Set<() => void>();
const onAnswer = new Map<string, (data: never) => void>();

export function isPending({ endedAt }: Change): boolean {
  return endedAt === undefined;
}

export function allChanges(): readonly Change[] {
  return changes;
}

export function useChanges(): readonly Change[] {
  const [, show] = useState(changes);
  useEffect(() => {
    const listener = (): void => show(changes);
    listeners.add(listener);
    listener();
    return () => void listeners.delete(listener);
  }, []);
  return changes;
}

/** Adds a change to the list, and returns its id. */
export function submit<Data, Variables extends { requestId?: unknown }>(
  what: string,
  operation: Operation<Data, Variables>,
  variables: Variables,
  { chain, onEntered }: { chain?: string; onEntered?: (data: Data) => void } = {},
): string {
  // randomUUID needs HTTPS, which a home network seldom has.
  const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
  if (onEntered) onAnswer.set(id, onEntered);
  const late = changes.some((each) => each.late && isPending(each));
  keep([
    ...changes,
    { id, what, query: operation.toString(), variables, chain, late, state: 'waiting' },
  ]);
  void sendAll();
  return id;
}

export function cancel(id: string): void {
  const change = changes.find((each) => each.id === id);
  if (change?.state === 'waiting') end(change, 'cancelled');
  if (change?.state !== 'sending') return;
  update(id, { state: 'cancelling' });
  if (sending?.id === id) sending.attempt.abort();
}

export function dismiss(id: string): void {
  keep(changes.filter((each) => each.id !== id || isPending(each)));
}

async function sendAll(): Promise<void> {
  if (sending) return;
  for (let next = changes.find(isPending); next; next = changes.find(isPending)) {
    sending = { id: next.id, attempt: new AbortController() };
    await (next.state === 'cancelling' ? callOff(next) : send(next, sending.attempt.signal));
  }
  sending = null;
}

async function send(change: Change, signal: AbortSignal): Promise<void> {
  const { id, query, variables } = change;
  // One that was being sent before a reload has kept someone waiting.
  update(id, { state: 'sending', late: change.late || change.state === 'sending' });
  const onRetry = (): void =>
    keep(changes.map((each) => (isPending(each) ? { ...each, late: true } : each)));
  try {
    const data = await request(query, { ...variables, requestId: id }, { signal, onRetry });
    onAnswer.get(id)?.(data as never);
    end(change, 'entered');
  } catch (error) {
    if (error instanceof Refused) end(change, 'refused', error.message);
  }
}

/** It may still be on its way, so only the server can say for sure that it will never count. */
async function callOff(change: Change): Promise<void> {
  try {
    await request(CancelRequestDocument, { requestId: change.id });
    end(change, 'cancelled');
  } catch (error) {
    const { code, message } = error as Refused;
    if (code === 'REQUEST_ID_REUSED') end(change, 'entered', 'It was too late to cancel.');
    else end(change, 'refused', `If it was entered earlier, the sheet shows it. ${message}`);
  }
}

function end(change: Change, state: Change['state'], reason?: string): void {
  const later = changes.slice(changes.findIndex(({ id }) => id === change.id) + 1);
  onAnswer.delete(change.id);
  update(change.id, { state, reason, endedAt: Date.now() });
  const next = later.find(({ chain }) => chain && chain === change.chain);
  if (state !== 'entered' && next && isPending(next)) {
    end(next, 'refused', 'The one before it wasn’t entered.');
  }
}

function update(id: string, fields: Partial<Change>): void {
  keep(changes.map((each) => (each.id === id ? { ...each, ...fields } : each)));
}

function keep(list: readonly Change[]): void {
  changes = list;
  sessionStorage.setItem(STORED, JSON.stringify(list));
  for (const listener of listeners) listener();
}

// Back can bring a page out of the browser's cache, with a list that other pages have since moved on.
window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
void sendAll();
