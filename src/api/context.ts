import type { Centre } from '../centre/centre.js';
import type { Caller, Keys } from './caller.js';

export interface Context {
  readonly centre: Centre;
  /** Null on a server without a token, where everyone is the desk. */
  readonly keys: Keys | null;
  readonly isPrivate: boolean;
  readonly caller: Caller | null;
  /** Counts an operation of this cost against the caller's rate. */
  readonly charge: (cost: number) => void;
}
