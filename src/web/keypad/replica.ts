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
  /** By `requestId`, the version of the game that each change made. Later replicas share this map, and add to it. */
  readonly versions: Map<string, number>;
  /** When the first event was read. A change that was entered before then is in `game` already, or was lost with a restored backup. */
  readonly readAt: number;
}

// `evolve` needs an author's scope, but no score depends on it, so any will do.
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

/** The game as it would be after a command. It throws the refusal that the server would give. */
export function gameAfter(game: Game, command: GameCommand): Game {
  return evolve(game, { at: game.lastChange.at, scope, event: decide(game, command, new Map()) });
}

/** The stored game with the outbox's changes applied, leaving out those that the server will refuse. `lastWaiting` is the last one applied. */
export function withWaiting(
  { game, versions, readAt }: Replica,
  changes: readonly Change[],
): { game: Game; lastWaiting?: Change } {
  const storedVersion = game.version;
  const leftOut = new Set<string | undefined>();
  let lastWaiting: Change | undefined;
  for (const change of changes) {
    const { id, command, state, endedAt = readAt, restsOn, variables } = change;
    const { gameId, expectedVersion = game.version } = variables as {
      gameId?: string;
      expectedVersion?: number;
    };
    const isStored = (versions.get(id) ?? Infinity) <= storedVersion || endedAt < readAt;
    if (!command || gameId !== game.id || isStored) continue;
    const isWanted = state === 'waiting' || state === 'sending' || state === 'entered';
    const next =
      isWanted &&
      !leftOut.has(restsOn) &&
      expectedVersion === game.version &&
      gameAfterUnlessRefused(game, command);
    if (next) [game, lastWaiting] = [next, change];
    else leftOut.add(id);
  }
  return { game, lastWaiting };
}

function gameAfterUnlessRefused(game: Game, command: GameCommand): Game | null {
  try {
    return gameAfter(game, command);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
