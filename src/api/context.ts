import type { Centre } from '../centre/centre.js';
import type { Caller, Keys } from './caller.js';

export interface Context {
  readonly centre: Centre;
  /** Null on a server without a token, where everyone is the desk. */
  readonly keys: Keys | null;
  readonly isPrivate: boolean;
  readonly caller: Caller | null;
  /** Counts a costly operation against the caller's rate, and refuses it if that is used up. */
  readonly charge: (cost: number) => Promise<void>;
}
