import { createSourceEventStream, GraphQLError, type ExecutionResult } from 'graphql';
import type { Subscriber } from '../../centre/subscriber.js';
import { isUnavailable } from '../../store/database.js';
import type { Admitted } from './admit.js';
import { SKIPPED_ROOT } from './documents.js';

/** Why a client is told to subscribe again, over either transport. */
export const SHUTDOWN = 'Shutting down';
export const STORE_AWAY = 'The store can’t be reached';

/** Gives the subscriber itself or a refusal, where graphql-js's `subscribe` would run the fields for each screen. */
export function subscribe(admitted: Admitted): Promise<Subscriber | ExecutionResult> {
  // It throws only if `@skip` leaves no root field.
  return createSourceEventStream(admitted).catch(() => ({
    errors: [new GraphQLError(SKIPPED_ROOT)],
  })) as Promise<Subscriber | ExecutionResult>;
}

/** Such an error is never sent to a subscriber. Its client would give up, though the store may soon be back. */
export function isStoreAway(errors: readonly GraphQLError[] | undefined): boolean {
  return isUnavailable(errors?.[0]?.originalError);
}
