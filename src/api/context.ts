import type { Centre, Submit } from '../centre/centre.js';
import type { LookUps } from '../centre/look-ups.js';
import type { Caller, Keys } from './keys/keys.js';

/** What one operation's root fields run with. The resolvers below them are typed to have none of it. */
export interface Context {
  readonly centre: Centre;
  /** Null on a server without a token, where everyone is the desk. */
  readonly keys: Keys | null;
  readonly isPrivate: boolean;
  readonly isDemo: boolean;
  readonly caller: Caller | null;
  /** The cursor that a client of server-sent events is resuming from. It stands in place of `after`. */
  readonly lastEventId?: string;
  readonly lookUps: LookUps;
  readonly submit: Submit;
  /** Lets other callers' work come first, if any should. */
  readonly pause: () => Promise<void> | undefined;
  /** A list's items, each after a pause if the answer is large. */
  readonly pauseBetween: <Item>(items: readonly Item[]) => readonly (Item | Promise<Item>)[];
}
