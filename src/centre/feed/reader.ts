import type { LRUCache } from 'lru-cache';
import type { Logged } from '../../log/logged.js';
import { Subscriber, type Rights, type Update } from '../subscriber.js';
import type { Page, Place } from './page.js';

/** What a reader draws on. All of it is the node's, and of a fixed size however many readers there are. */
export interface Source {
  /** All that follows a position, if that is in memory. */
  recent(position: number): readonly Logged[] | undefined;
  read(after: Place): Promise<Page>;
  /** What is left of each reader's last page. One that stalls loses it, and reads it again. */
  readonly pages: LRUCache<LogReader, Logged[]>;
}

export interface Start extends Place {
  readonly gameId: string | undefined;
  /** The cursor that it begins after, if its client named none and so couldn't resume from there. */
  readonly joinedAt?: string;
}

/** A subscription to the log, or to one game's part of it. It keeps only its place, and never skips. */
export class LogReader extends Subscriber<Logged> {
  #place: Place;
  #state: 'behind' | 'reading' | 'level' = 'behind';

  constructor(
    readonly start: Start,
    private readonly source: Source,
    rights: Rights<Logged>,
    onEnd: () => void,
  ) {
    super(`log ${start.gameId ?? ''}`, rights, onEnd);
    this.#place = start;
  }

  /** The log has a new entry for this reader. */
  tell(position: number): void {
    if (this.#state === 'level') {
      // Whatever came between was another game's.
      this.#skipTo(position - 1);
      this.#state = 'behind';
    }
    this.deliver();
  }

  protected take(): Update<Logged> | undefined {
    const now = this.#state === 'behind' ? (this.#fromPage() ?? this.#fromMemory()) : undefined;
    if (!now) return undefined;
    this.#place = { position: now.entry.position, version: now.entry.version ?? 0 };
    return { id: '', now };
  }

  #fromPage(): Logged | undefined {
    const page = this.source.pages.get(this);
    if (page?.length === 1) this.source.pages.delete(this);
    return page?.shift();
  }

  #fromMemory(): Logged | undefined {
    const { gameId } = this.start;
    const recent = this.source.recent(this.#place.position);
    const next = recent?.find(({ entry }) => !gameId || entry.streamId === gameId);
    if (!recent) this.#readOn().catch((error: unknown) => this.fail(error));
    else if (!next) this.#state = 'level';
    return next;
  }

  async #readOn(): Promise<void> {
    this.#state = 'reading';
    const { events, until } = await this.source.read(this.#place);
    if (this.hasEnded) return;
    if (events.length > 0) this.source.pages.set(this, events);
    else this.#skipTo(until);
    this.#state = 'behind';
    this.deliver();
  }

  #skipTo(position: number): void {
    if (position > this.#place.position) this.#place = { position, version: this.#place.version };
  }
}
