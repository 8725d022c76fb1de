// Watchers who asked alike and have seen alike share one execution, and its bytes.
import { hash } from 'node:crypto';
import { executeSync, type ExecutionResult } from 'graphql';
import { formatResult, type FormatError } from '../../api/errors.js';
import type { Update } from '../../centre/subscriber.js';
import type { Admitted } from './admit.js';
import { runCompiled } from './compiled.js';

interface Made {
  readonly update: Update<unknown>;
  readonly payload: Buffer;
}

/** Those who keep up all get a snapshot at about the same time, so little needs keeping. */
const MAX_KEPT_BYTES = 600_000;

/** The payloads made lately: by the snapshot itself, which never changes, and then by what was asked. */
let kept = new Map<unknown, Map<string, Made>>();
/** What was `kept` until it was full, since some of its watchers may not have been served yet. */
let keptBefore = kept;
let keptBytes = 0;

/** A function that gives a subscription's result for an update, as JSON. */
export function payloadsOf(
  subscription: Admitted,
  format: FormatError,
): (update: Update<unknown>) => Buffer {
  const { document, operation, variableValues } = subscription;
  const text = JSON.stringify([document.loc?.source.body, operation.name?.value, variableValues]);
  const asked = hash('sha256', text, 'base64url');

  return (update) => {
    const made = kept.get(update.now)?.get(asked) ?? keptBefore.get(update.now)?.get(asked);
    if (made?.update.id === update.id && made.update.seen === update.seen) return made.payload;
    // It runs with no context, so nothing in it can depend on who asks.
    const args = { ...subscription, contextValue: undefined, rootValue: update };
    const result = (runCompiled(args) as ExecutionResult | null) ?? executeSync(args);
    const payload = Buffer.from(JSON.stringify(formatResult(result, format)));
    keep(asked, { update, payload });
    return payload;
  };
}

function keep(asked: string, made: Made): void {
  // A small payload keeps its snapshot in memory all the same.
  keptBytes += Math.max(made.payload.length, 4000);
  if (keptBytes > MAX_KEPT_BYTES) {
    keptBefore = kept;
    kept = new Map();
    keptBytes = 0;
  }
  const { now } = made.update;
  kept.set(now, (kept.get(now) ?? new Map<string, Made>()).set(asked, made));
}
