// A browser's list of changes. Each is sent in order until it is answered, and stays until it is dismissed.
// Its tabs share the list, and any of them may send a change, since its id makes it count once.
import type { GameCommand } from '../../game/commands.js';
import { CancelRequestDocument, type RollMutation } from './generated.js';
import { Refused } from './refused.js';
import type { Store } from './storage.js';

/** Each change is stored under this and its id, so that one tab can't write over another's. */
const NAME_PREFIX = 'pinfall:change:';
/** How long a change may go unanswered before the page says so. */
const LATE_MS = 1500;

export interface Draft {
  /** Its `requestId`. */
  readonly id: string;
  /** In a bowler's words, such as "7 for Ann". */
  readonly what: string;
  readonly query: string;
  readonly variables: object;
  /** The page that it was made on, and the name of the key that it was made with. */
  readonly page?: string;
  readonly keyName?: string;
  /** The id of an earlier change that the screen already showed as made. If that one fails, this one isn't sent. */
  readonly restsOn?: string;
  /** What the keypad applies to its own copy of the game meanwhile. */
  readonly command?: GameCommand;
}

export interface Change extends Draft {
  readonly order: number;
  readonly state: 'waiting' | 'sending' | 'cancelling' | 'entered' | 'refused' | 'cancelled';
  /** The server has been slow to answer this change, or one ahead of it. */
  readonly late?: boolean;
  /** Why it ended as it did. A change with a reason stays on show until someone dismisses it. */
  readonly reason?: string;
  readonly answer?: unknown;
  readonly endedAt?: number;
}

/** Asks until the server answers, or `signal` says to stop. A refusal is thrown. */
type Send = (
  request: Pick<Draft, 'query' | 'variables' | 'keyName'>,
  options: { signal?: AbortSignal; onRetry?: () => void },
) => Promise<unknown>;

export function isPending({ endedAt }: Change): boolean {
  return endedAt === undefined;
}

export class Outbox {
  changes: readonly Change[] = [];
  readonly listeners = new Set<() => void>();
  private attempt: { change: Change; stop: AbortController } | null = null;

  constructor(
    private readonly store: Store,
    private readonly send: Send,
  ) {
    this.read();
  }

  /** Reads the changes from storage, where any tab may have written them, and stops an attempt that is no longer wanted. */
  read(): void {
    this.changes = this.store
      .namesFrom(NAME_PREFIX)
      .flatMap((name) => JSON.parse(this.store.get(name) ?? '[]') as Change)
      .sort((a, b) => a.order - b.order);
    const { change, stop } = this.attempt ?? {};
    if (change && this.find(change.id)?.state !== change.state) stop?.abort();
    for (const listener of this.listeners) listener();
  }

  /** With a `reason`, the change is listed as refused, and never sent. */
  add(draft: Draft, reason?: string): void {
    const order = Math.max(Date.now(), ...this.changes.map((each) => each.order + 1));
    const late = this.changes.some((each) => each.late && isPending(each));
    const ended = reason && ({ state: 'refused', reason, endedAt: Date.now() } as const);
    this.save({ ...draft, order, late, state: 'waiting', ...ended });
    void this.sendAll();
  }

  cancel(id: string): void {
    const state = this.find(id)?.state;
    if (state === 'waiting') this.end(id, 'cancelled');
    if (state !== 'sending') return;
    this.update(id, { state: 'cancelling' });
    this.dropWhatRestsOn(id);
  }

  dismiss(id: string): void {
    const change = this.find(id);
    if (!change || isPending(change)) return;
    this.store.set(NAME_PREFIX + id, null);
    this.read();
  }

  async sendAll(): Promise<void> {
    if (this.attempt) return;
    for (let next = this.nextToSend(); next; next = this.nextToSend()) {
      await (next.state === 'cancelling' ? this.cancelOnServer(next) : this.deliver(next));
    }
    this.attempt = null;
  }

  private nextToSend(): Change | undefined {
    this.read();
    return this.changes.find(isPending);
  }

  private async deliver(change: Change): Promise<void> {
    const { id, variables } = change;
    let mayStillArrive = change.state === 'sending';
    const markLate = (): void => {
      for (const each of this.changes) {
        if (isPending(each) && !each.late) this.update(each.id, { late: true });
      }
    };
    const onRetry = (): void => {
      mayStillArrive = true;
      markLate();
    };
    const timer = setTimeout(markLate, LATE_MS);
    const { signal } = this.beginAttempt({ ...change, state: 'sending' });
    try {
      const request = { ...change, variables: { ...variables, requestId: id } };
      const answer = await this.send(request, { signal, onRetry });
      const inWarmUp = (answer as Partial<RollMutation>).roll?.change.kind === 'WARM_UP_BALL';
      const reason = inWarmUp ? 'The game was warming up, so it scored nothing.' : undefined;
      this.end(id, 'entered', reason, answer);
    } catch (error) {
      if (!(error instanceof Refused) || signal.aborted) return;
      if (mayStillArrive) this.update(id, { state: 'cancelling', reason: error.message });
      else this.end(id, 'refused', error.message);
    } finally {
      clearTimeout(timer);
    }
  }

  /** A try that went unanswered may still arrive, so only the server can say that it will never count. */
  private async cancelOnServer(change: Change): Promise<void> {
    const { id, keyName, reason } = change;
    const query = CancelRequestDocument.toString();
    try {
      await this.send({ query, variables: { requestId: id }, keyName }, this.beginAttempt(change));
      this.end(id, reason ? 'refused' : 'cancelled', reason);
    } catch (error) {
      if (!(error instanceof Refused)) return;
      // REQUEST_ID_REUSED means that the change got there first.
      if (error.code !== 'REQUEST_ID_REUSED') {
        this.end(id, 'refused', `If it was entered earlier, the sheet shows it. ${error.message}`);
      } else this.end(id, 'entered', reason ? undefined : 'It was too late to cancel.');
    }
  }

  private beginAttempt(change: Change): { signal: AbortSignal } {
    const stop = new AbortController();
    this.attempt = { change, stop };
    this.update(change.id, { state: change.state });
    return { signal: stop.signal };
  }

  private end(id: string, state: Change['state'], reason?: string, answer?: unknown): void {
    // Another tab may have ended the change already. If the two disagree, the one that saw it entered is right.
    const change = this.find(id);
    if (!change || (!isPending(change) && state !== 'entered')) return;
    this.update(id, { state, reason, answer, endedAt: Date.now() });
    if (state !== 'entered') this.dropWhatRestsOn(id);
  }

  private dropWhatRestsOn(id: string): void {
    for (const each of this.changes.filter(({ restsOn }) => restsOn === id)) {
      this.end(each.id, 'refused', 'The one before it wasn’t entered.');
    }
  }

  private find(id: string): Change | undefined {
    return (JSON.parse(this.store.get(NAME_PREFIX + id) ?? 'null') as Change | null) ?? undefined;
  }

  private update(id: string, fields: Partial<Change>): void {
    const change = this.find(id);
    if (change) this.save({ ...change, ...fields });
    else this.read();
  }

  private save(change: Change): void {
    this.store.set(NAME_PREFIX + change.id, JSON.stringify(change));
    this.read();
  }
}
