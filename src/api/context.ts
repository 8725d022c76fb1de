import type { Centre } from '../centre/centre.js';
import type { LookUps } from '../centre/look-ups.js';
import type { Share } from '../centre/share.js';
import type { Caller, Keys } from './keys/keys.js';

/** What one operation's root fields run with. The fields below them get none of it. */
export interface Context {
  readonly centre: Centre;
  /** Null on a server without a token, where everyone is the desk. */
  readonly keys: Keys | null;
  readonly isPrivate: boolean;
  readonly isDemo: boolean;
  readonly caller: Caller | null;
  readonly share: Share;
  readonly lookUps: LookUps;
  /** The whole operation's cost. */
  readonly cost: () => number;
}
