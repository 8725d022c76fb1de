// A browser's list of changes. Each is sent in order until it is answered, and stays until it is dismissed.
// Its tabs share the list, and any of them may send a change, since its id makes it count once.
import type { GameCommand } from '../../game/commands.js';
import { CancelRequestDocument, type RollMutation } from './generated.js';
import { Refused } from './refused.js';
import type { Store } from './storage.js';

/** Followed by the change's id. Each has an item of its own, so that one tab can't write over another's. */
const STORED = 'pinfall:change:';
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
  /** The change that the screen took for granted. Without that one, this isn't sent. */
  readonly restsOn?: string;
  /** What the keypad applies to its own copy of the game meanwhile. */
  readonly command?: GameCommand;
}

export interface Change extends Draft {
  readonly order: number;
  readonly state: 'waiting' | 'sending' | 'cancelling' | 'entered' | 'refused' | 'cancelled';
  /** It, or one ahead of it, has kept someone waiting. */
  readonly late?: boolean;
  /** Why it ended as it did. One that has a reason is for a person to read. */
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

  /** Takes in what has been stored, by this tab or another. */
  read(): void {
    this.changes = this.store
      .namesFrom(STORED)
      .flatMap((name) => JSON.parse(this.store.get(name) ?? '[]') as Change)
      .sort((a, b) => a.order - b.order);
    const { change, stop } = this.attempt ?? {};
    if (change && this.find(change.id)?.state !== change.state) stop?.abort();
    for (const listener of this.listeners) listener();
  }

  /** With a `reason`, it is only news of something that failed. */
  add(draft: Draft, reason?: string): void {
    const order = Math.max(Date.now(), ...this.changes.map((each) => each.order + 1));
    const late = this.changes.some((each) => each.late && isPending(each));
    const ended = reason && ({ state: 'refused', reason, endedAt: Date.now() } as const);
    this.keep({ ...draft, order, late, state: 'waiting', ...ended });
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
    this.store.set(STORED + id, null);
    this.read();
  }

  async sendAll(): Promise<void> {
    if (this.attempt) return;
    for (let next = this.nextToSend(); next; next = this.nextToSend()) {
      await (next.state === 'cancelling' ? this.callOff(next) : this.deliver(next));
    }
    this.attempt = null;
  }

  private nextToSend(): Change | undefined {
    this.read();
    return this.changes.find(isPending);
  }

  private async deliver(change: Change): Promise<void> {
    const { id, variables } = change;
    let mayBeOnItsWay = change.state === 'sending';
    const markLate = (): void => {
      for (const each of this.changes) {
        if (isPending(each) && !each.late) this.update(each.id, { late: true });
      }
    };
    const onRetry = (): void => {
      mayBeOnItsWay = true;
      markLate();
    };
    const timer = setTimeout(markLate, LATE_MS);
    const { signal } = this.begin({ ...change, state: 'sending' });
    try {
      const request = { ...change, variables: { ...variables, requestId: id } };
      const answer = await this.send(request, { signal, onRetry });
      const inWarmUp = (answer as Partial<RollMutation>).roll?.change.kind === 'WARM_UP_BALL';
      const reason = inWarmUp ? 'The game was warming up, so it scored nothing.' : undefined;
      this.end(id, 'entered', reason, answer);
    } catch (error) {
      if (!(error instanceof Refused) || signal.aborted) return;
      if (mayBeOnItsWay) this.update(id, { state: 'cancelling', reason: error.message });
      else this.end(id, 'refused', error.message);
    } finally {
      clearTimeout(timer);
    }
  }

  /** A try that went unanswered may still arrive, so only the server can say that it will never count. */
  private async callOff(change: Change): Promise<void> {
    const { id, keyName, reason } = change;
    const query = CancelRequestDocument.toString();
    try {
      await this.send({ query, variables: { requestId: id }, keyName }, this.begin(change));
      this.end(id, reason ? 'refused' : 'cancelled', reason);
    } catch (error) {
      if (!(error instanceof Refused)) return;
      if (error.code !== 'REQUEST_ID_REUSED') {
        this.end(id, 'refused', `If it was entered earlier, the sheet shows it. ${error.message}`);
      } else this.end(id, 'entered', reason ? undefined : 'It was too late to cancel.');
    }
  }

  private begin(change: Change): { signal: AbortSignal } {
    const stop = new AbortController();
    this.attempt = { change, stop };
    this.update(change.id, { state: change.state });
    return { signal: stop.signal };
  }

  private end(id: string, state: Change['state'], reason?: string, answer?: unknown): void {
    // Another tab may have ended it. If they differ, the one that saw it entered is right.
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
    return (JSON.parse(this.store.get(STORED + id) ?? 'null') as Change | null) ?? undefined;
  }

  private update(id: string, fields: Partial<Change>): void {
    const change = this.find(id);
    if (change) this.keep({ ...change, ...fields });
    else this.read();
  }

  private keep(change: Change): void {
    this.store.set(STORED + change.id, JSON.stringify(change));
    this.read();
  }
}
