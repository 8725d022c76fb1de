import { EventEmitter } from 'node:events';
import type { Step } from '../log/step.js';

interface Items {
  /** The log has moved on by one entry, through this node or another. */
  step: [step: Step];
  committed: [steps: readonly Step[], seconds: number];
  /** The store wouldn't take a batch. */
  failed: [error: unknown];
  /** The log can't be read, so screens may be out of date. */
  lost: [error: unknown];
  regained: [];
  /** Something threw after a commit, so screens may have missed it. */
  fault: [error: unknown];
}

/** What the writer and the follower tell the rest of the node. */
export class News extends EventEmitter<Items> {
  /** As `emit`, but it never throws, so no listener can fail a ball that is on disk. */
  tell<Name extends keyof Items>(name: Name, ...item: Items[Name]): void {
    for (const listener of this.rawListeners(name) as ((...item: unknown[]) => void)[]) {
      try {
        listener(...item);
      } catch (error) {
        if (name !== 'fault') this.tell('fault', error);
      }
    }
  }
}
