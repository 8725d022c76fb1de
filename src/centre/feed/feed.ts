import { LRUCache } from 'lru-cache';
import { cursorOf, positionIn, START } from '../../log/cursor.js';
import { gameIdOf } from '../../log/exported-entry.js';
import type { Logged } from '../../log/logged.js';
import type { Step } from '../../log/step.js';
import { Refusal } from '../../rules/refusal.js';
import { LANE_EVENTS } from '../../store/indexes/lanes.js';
import type { Follower } from '../follower.js';
import type { LookUps } from '../look-ups.js';
import type { Rights } from '../subscriber.js';
import { Bookmarks } from './bookmarks.js';
import { readPage, type Page, type Place, type Wanted } from './page.js';
import { LogReader, type Source, type Start } from './reader.js';

const EVENTS_IN_A_PAGE = 100;
/** Two of the writer's batches, so that readers who keep up never go to the store. */
const RECENT = 128;
/** A reader who takes longer than this over a page loses the rest of it. */
const STALLED_MS = 2000;

/** The whole log, or with `gameId` that game's part of it. */
export interface FeedQuery {
  readonly gameId?: string;
  readonly after?: string;
}

/** The log as programs outside read it. It goes no further than this node has followed. */
export class Feed {
  /** The readers of each game, and under `undefined` those of the whole log. */
  readonly #readers = new Map<string | undefined, Set<LogReader>>();
  /** The log's last entries, while it has readers. */
  readonly #recent: Logged[] = [];
  readonly #pages = new LRUCache<LogReader, Logged[]>({
    max: 128,
    ttl: STALLED_MS,
    ttlAutopurge: true,
  });
  readonly #bookmarks = new Bookmarks();

  constructor(private readonly follower: Follower) {}

  get readerCount(): number {
    return this.#allReaders().length;
  }

  async page(asked: FeedQuery, count: number, lookUps: LookUps): Promise<Page> {
    const after = await placeOf(asked, lookUps);
    return this.#read({ gameId: asked.gameId, after, count }, lookUps);
  }

  async last(lookUps: LookUps): Promise<Logged | null> {
    const after = { position: this.#length - 1, version: 0 };
    return (await this.#read({ after, count: 1 }, lookUps)).events[0] ?? null;
  }

  /** Without `after`, it begins with the next event. */
  async follow(asked: FeedQuery, lookUps: LookUps, rights: Rights<Logged>): Promise<LogReader> {
    const { gameId } = asked;
    const joinedAt = asked.after === undefined ? this.#lastCursor() : undefined;
    const place = await placeOf({ gameId, after: asked.after ?? joinedAt }, lookUps);
    return this.#add({ ...place, gameId, joinedAt }, this.#sourceFor(gameId, lookUps), rights);
  }

  tell(step: Step): void {
    if (this.#readers.size === 0) return;
    const { entry } = step;
    this.#recent.push(step.kind === 'game' ? step : { entry });
    if (this.#recent.length > RECENT) this.#recent.shift();
    for (const reader of this.#readers.get(undefined) ?? []) reader.tell(entry.position);
    if (step.kind === 'game') {
      for (const reader of this.#readers.get(step.after.id) ?? []) reader.tell(entry.position);
    }
    // Every reader's rights are checked again. A lane's key loses a game that has left its lane.
    if (step.kind === 'keys' || LANE_EVENTS.includes(entry.event.type)) {
      for (const reader of this.#allReaders()) reader.deliver();
    }
  }

  get #length(): number {
    return this.follower.replay.position;
  }

  #read(wanted: Omit<Wanted, 'until'>, lookUps: LookUps): Promise<Page> {
    return readPage({ ...wanted, until: this.#length }, lookUps, this.#bookmarks);
  }

  #lastCursor(): string {
    const { lastEntry } = this.follower;
    return lastEntry ? cursorOf(lastEntry) : START;
  }

  #allReaders(): LogReader[] {
    return [...this.#readers.values()].flatMap((readers) => [...readers]);
  }

  #add(start: Start, source: Source, rights: Rights<Logged>): LogReader {
    const readers = this.#readers.get(start.gameId) ?? new Set();
    const reader = new LogReader(start, source, rights, () => {
      readers.delete(reader);
      this.#pages.delete(reader);
      if (readers.size === 0) this.#readers.delete(start.gameId);
      if (this.#readers.size === 0) this.#recent.length = 0;
    });
    this.#readers.set(start.gameId, readers.add(reader));
    return reader;
  }

  #sourceFor(gameId: string | undefined, lookUps: LookUps): Source {
    return {
      pages: this.#pages,
      recent: (position) => {
        const from = this.#recent.length - (this.#length - position);
        return from < 0 ? undefined : this.#recent.slice(from);
      },
      read: async (after) => {
        const page = await this.#read({ gameId, after, count: EVENTS_IN_A_PAGE }, lookUps);
        // `catchUp` throws if the store has been restored, when this page might not follow from the last.
        await this.follower.catchUp();
        return page;
      },
    };
  }
}

/** Refuses a cursor that this log doesn't hold, and then a game that it doesn't. */
async function placeOf({ gameId, after = START }: FeedQuery, lookUps: LookUps): Promise<Place> {
  const position = positionIn(after);
  const [entry] = after === START ? [] : await lookUps.log.after(position - 1, 1);
  if (after !== (entry ? cursorOf(entry) : START)) {
    const message =
      'The log doesn’t hold this cursor’s event. It is another server’s, or a backup has been restored since.';
    throw new Refusal('CURSOR_LOST', message);
  }
  if (entry && gameIdOf(entry) === gameId) {
    return { position, version: entry.version ?? 0 };
  }
  if (gameId !== undefined) await lookUps.needGame({ gameId });
  return { position, version: 0 };
}
