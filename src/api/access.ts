// Who may do what. Every root field has a rule here, whichever transport it is reached by.
import type { Author } from '../centre/request.js';
import type { Command } from '../game/commands.js';
import type { Game } from '../game/game.js';
import { laneNowOf, readLane, type Lane, type Lanes } from '../game/lanes.js';
import { Refusal } from '../rules/refusal.js';
import { readAddress, type AddressArgs } from './arguments.js';
import type { Caller } from './caller.js';
import type { Context } from './context.js';
import type { MutationResolvers, QueryResolvers, SubscriptionResolvers } from './generated.js';

/** Who may read, on a private server. On any other, anyone may. */
export type Readers = 'anyone' | 'any key' | 'its key' | 'the desk';

export const READERS: Record<keyof QueryResolvers | keyof SubscriptionResolvers, Readers> = {
  access: 'anyone',
  scoreNotation: 'any key',
  scoreboard: 'its key',
  scoreboardAt: 'its key',
  scoreboardUpdated: 'its key',
  series: 'its key',
  history: 'its key',
  lane: 'its key',
  lanes: 'the desk',
  laneUpdated: 'the desk',
  games: 'the desk',
};

const CHANGERS: Record<keyof MutationResolvers, 'its key' | 'the desk'> = {
  startGame: 'its key',
  roll: 'its key',
  undo: 'its key',
  correctFrame: 'its key',
  addBowler: 'its key',
  updateBowler: 'its key',
  abandonGame: 'its key',
  nextGame: 'its key',
  moveGame: 'the desk',
  clearLane: 'the desk',
  createKey: 'the desk',
};

/** Expiry is judged at each use, since a socket can outlive its key. */
export function currentCaller({ caller }: Context): Caller | null {
  return caller && caller.expiresAt > Date.now() ? caller : null;
}

export function needCaller(context: Context): Caller {
  const caller = currentCaller(context);
  if (caller) return caller;
  throw new Refusal(
    'UNAUTHENTICATED',
    'This needs the desk token, or a key that hasn’t expired. Ask at the desk.',
  );
}

/** The key that limits what the caller may read, if anything does. */
export function limitingKey(readers: Readers, context: Context): Caller | null {
  if (!context.isPrivate || readers === 'anyone') return null;
  const caller = needCaller(context);
  if (caller.scope === 'desk' || readers === 'any key') return null;
  if (readers === 'the desk') throw onlyTheDesk();
  return caller;
}

export async function permitRead(
  key: Caller,
  args: AddressArgs & { id?: string },
  { centre }: Context,
): Promise<void> {
  const address = args.id === undefined ? readAddress(args) : { lane: readLane(args.id) };
  if ('lane' in address && key.scope === `lane:${address.lane}`) return;
  const game = await centre.game(address);
  // An unknown id is left for the resolver to report.
  if (game ? !owns(key, game, centre.occupied) : 'lane' in address) throw notYours();
}

/** Judged for each message, since a game can leave a lane and a lane can take another party. */
export function permitUpdate(key: Caller, { id, game }: Lane, { centre }: Context): void {
  if (game && key.scope !== `lane:${id}` && !owns(key, game, centre.occupied)) throw notYours();
}

export function permitChange(
  caller: Caller,
  mutation: keyof MutationResolvers,
  isOwn: boolean,
): void {
  if (caller.scope === 'desk') return;
  if (caller.readOnly) {
    throw new Refusal('FORBIDDEN', 'This key can watch, but not change anything.');
  }
  if (CHANGERS[mutation] === 'the desk') throw onlyTheDesk();
  if (!isOwn) throw notYours();
}

export function authorOf(caller: Caller, command: Command): Author {
  return {
    scope: caller.scope,
    permit(game, lanes) {
      const startsOnOwnLane =
        command.type === 'startGame' &&
        command.lane !== null &&
        caller.scope === `lane:${command.lane}`;
      permitChange(caller, command.type, game ? owns(caller, game, lanes) : startsOnOwnLane);
    },
    permitReplay: (scope) => permitChange(caller, command.type, scope === caller.scope),
  };
}

function owns({ scope }: Caller, game: Game, lanes: Lanes): boolean {
  const lane = laneNowOf(game, lanes);
  return scope === `series:${game.seriesId}` || (lane !== null && scope === `lane:${lane}`);
}

function notYours(): Refusal {
  return new Refusal('FORBIDDEN', 'This key is for another lane or party. Ask at the desk.');
}

function onlyTheDesk(): Refusal {
  return new Refusal('FORBIDDEN', 'Only the desk may do this.');
}
