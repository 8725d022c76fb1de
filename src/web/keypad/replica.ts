// The keypad's own copy of a game. It folds and decides with the server's code, so it scores with no network.
import type { GameCommand } from '../../game/commands.js';
import { decide } from '../../game/decide.js';
import type { GameEvent, GameStarted } from '../../game/events.js';
import { begin, evolve } from '../../game/evolve.js';
import type { Game } from '../../game/game.js';
import { Refusal } from '../../rules/refusal.js';
import type { GameEventsSubscription } from '../client/generated.js';
import type { Change } from '../client/outbox.js';

export interface Replica {
  /** As the server has stored it. */
  readonly game: Game;
  /** The version that each request made. Later replicas add to the same map. */
  readonly versions: Map<string, number>;
  /** When reading began. Whatever was entered before then is in it, unless a restore has lost it. */
  readonly readAt: number;
}

// Who made a change has no bearing on the sheet.
const scope = 'desk';

export function replicaAfter(
  replica: Replica | undefined,
  logged: GameEventsSubscription['eventAdded'],
): Replica {
  const { gameId, at, requestId } = logged;
  const event = logged.data as GameStarted | GameEvent;
  if (event.type === 'GameStarted') {
    return {
      game: begin(gameId ?? '', 0, { at, scope, event }),
      versions: new Map(),
      readAt: Date.now(),
    };
  }
  if (!replica) throw new Error('A game’s events must begin with its start.');
  const game = evolve(replica.game, { at, scope, event });
  if (requestId) replica.versions.set(requestId, game.version);
  return { ...replica, game };
}

/** The game as it would be after a command, or a refusal. */
export function after(game: Game, command: GameCommand): Game {
  return evolve(game, { at: game.lastChange.at, scope, event: decide(game, command, new Map()) });
}

/** The game with every change on top that the server will take, as far as is known, and the last of those. */
export function withWaiting(
  { game, versions, readAt }: Replica,
  changes: readonly Change[],
): { game: Game; last?: Change } {
  const stored = game.version;
  const leftOut = new Set<string | undefined>();
  let last: Change | undefined;
  for (const change of changes) {
    const { id, command, state, endedAt = readAt, restsOn, variables } = change;
    const { gameId, expectedVersion = game.version } = variables as {
      gameId?: string;
      expectedVersion?: number;
    };
    const isStored = (versions.get(id) ?? Infinity) <= stored || endedAt < readAt;
    if (!command || gameId !== game.id || isStored) continue;
    const isWanted = state === 'waiting' || state === 'sending' || state === 'entered';
    const next =
      isWanted &&
      !leftOut.has(restsOn) &&
      expectedVersion === game.version &&
      unlessRefused(game, command);
    if (next) [game, last] = [next, change];
    else leftOut.add(id);
  }
  return { game, last };
}

function unlessRefused(game: Game, command: GameCommand): Game | null {
  try {
    return after(game, command);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
