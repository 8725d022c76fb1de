// Watchers who asked alike and have seen alike share one execution, and its bytes.
import { hash } from 'node:crypto';
import { executeSync, getVariableValues, type ExecutionResult } from 'graphql';
import type { Operation } from '../../api/cost.js';
import { formatResult, type FormatError } from '../../api/errors.js';
import { schema } from '../../api/schema.js';
import type { Update } from '../../centre/watcher.js';
import { runCompiled } from '../operation/compiled.js';

/** What a subscription asks for, with only the variables that it declares. */
export interface Asked extends Operation {
  /** The same for all who asked alike. */
  readonly key: string;
  /** What keeping its variables takes. */
  readonly bytes: number;
}

interface Made {
  readonly update: Update<unknown>;
  readonly payload: Buffer;
}

/** Those who keep up all get a snapshot at about the same time, so little needs keeping. */
const MAX_KEPT_BYTES = 1_000_000;

/** The payloads made lately: by the snapshot itself, which never changes, and then by what was asked. */
const kept = new Map<unknown, Map<string, Made>>();
let keptBytes = 0;

export function askedIn({ document, operation, variableValues }: Operation): Asked {
  const declared = operation.variableDefinitions ?? [];
  const { coerced = {} } = getVariableValues(schema, declared, variableValues ?? {});
  const text = JSON.stringify(coerced);
  const asked = JSON.stringify([document.loc?.source.body, operation.name?.value, text]);
  const key = hash('sha256', asked, 'base64url');
  return { document, operation, variableValues: coerced, key, bytes: 2 * text.length };
}

/** The end of a `next` message. Rights have been judged for each watcher before this. */
export function payloadFor(update: Update<unknown>, asked: Asked, format: FormatError): Buffer {
  const made = kept.get(update.now)?.get(asked.key);
  if (made?.update.key === update.key && made.update.seen === update.seen) return made.payload;

  const payload = Buffer.from(`${JSON.stringify(formatResult(resultOf(update, asked), format))}}`);
  // A small one keeps its snapshot in memory all the same.
  keptBytes += Math.max(payload.length, 4000);
  if (keptBytes > MAX_KEPT_BYTES) {
    kept.clear();
    keptBytes = 0;
  }
  const byAsked = kept.get(update.now) ?? new Map<string, Made>();
  kept.set(update.now, byAsked.set(asked.key, { update, payload }));
  return payload;
}

/** It runs with no context, so nothing in it can depend on who asks. */
function resultOf(
  rootValue: Update<unknown>,
  { document, operation, variableValues }: Asked,
): ExecutionResult {
  const operationName = operation.name?.value;
  const coerced = variableValues ?? {};
  const args = { schema, document, operation, operationName, variableValues, coerced, rootValue };
  return (runCompiled(args) as ExecutionResult | null) ?? executeSync(args);
}
