// Who may do what. Each root field names its rule, and `guard.ts` puts that in front of it.
import { unauthenticated, type Author, type Target } from '../centre/request.js';
import type { Address } from '../game/commands.js';
import type { Game } from '../game/game.js';
import { hasLeftItsLane } from '../game/lanes.js';
import { forbidden, type Refusal } from '../rules/refusal.js';
import type { Context } from './context.js';
import { actorOf, idIn } from './keys/actor.js';
import type { Caller } from './keys/keys.js';

/** Who may read a field on a private server. On any other anyone may, unless it `listsPeople`. A centre key reads as the desk does. */
export type Readers<Args> =
  | 'anyone'
  | 'any key'
  | 'the desk'
  /** The keys of the game or lane that the arguments name. */
  | { keysOf(args: Args): Address };

/** Who may have a list of people on any server with a token. A keypad or a secretary is offered names as they type. */
type Listers = 'the desk' | 'those who keep score';

export interface ReadRule<Args> {
  readonly readers: Readers<Args>;
  /** Null where the arguments ask for no such list. */
  readonly listsPeople?: (args: Args) => Listers | null;
}

/** Who may use a mutation: also the keys of the game, lane or league that it changes, or the desk alone. */
export type Changers = 'its keys' | 'the desk';

/** Judged at each use, since a socket can outlive its key. */
export function currentCaller({ caller, centre }: Context): Caller | null {
  if (!caller || caller.expiresAt <= Date.now()) return null;
  return caller.keyGeneration >= centre.generationOf(caller.scope) ? caller : null;
}

export function needCaller(context: Context): Caller {
  const caller = currentCaller(context);
  if (!caller) throw unauthenticated();
  return caller;
}

/** Refuses a caller who may read nothing of the field. Returns their key, if they need it to read. */
export function limitingKey<Args>(
  { readers, listsPeople }: ReadRule<Args>,
  args: Args,
  context: Context,
): Caller | null {
  const listers = listsPeople?.(args);
  if (listers && !isAmong(listers, needCaller(context))) throw onlyTheDeskReads();
  if (!listers && (!context.isPrivate || readers === 'anyone')) return null;
  const caller = needCaller(context);
  if (context.isPrivate && readers === 'the desk' && !readsAll(caller)) throw onlyTheDeskReads();
  return caller.scope === 'desk' ? null : caller;
}

export function readsAll({ scope }: Caller): boolean {
  return scope === 'desk' || scope === 'centre';
}

function isAmong(listers: Listers, caller: Caller): boolean {
  const keepsScore = !caller.readOnly && ['LANE_KEY', 'LEAGUE_KEY'].includes(actorOf(caller.scope));
  return readsAll(caller) || (listers === 'those who keep score' && keepsScore);
}

export async function permitRead(key: Caller, address: Address, context: Context): Promise<void> {
  if ('lane' in address && owns(key, address)) return;
  const game = await context.lookUps.game(address);
  // An unknown id is left for the field to report.
  if (game ? !mayRead({ game, lanes: context.centre.occupied }, context) : 'lane' in address) {
    throw notYours();
  }
}

export function mayRead(target: Target, context: Context): boolean {
  if (!context.isPrivate) return true;
  const caller = needCaller(context);
  return readsAll(caller) || owns(caller, target);
}

export function authorOf(caller: Caller, changers: Changers): Author {
  function permitIf(isOwn: boolean, isTheDesks = changers === 'the desk'): void {
    if (caller.scope === 'desk') return;
    if (caller.readOnly) {
      throw forbidden('This key can watch, but not change anything.');
    }
    if (isTheDesks) throw onlyTheDesk();
    if (!isOwn) throw notYours();
  }
  return {
    scope: caller.scope,
    keyGeneration: caller.keyGeneration,
    permit(target) {
      permitIf(owns(caller, target));
      if (hasGoneHome(caller, target)) {
        throw forbidden(
          'This party has left its lane, so its key can only watch. Ask at the desk.',
        );
      }
    },
    permitOfficial(target) {
      const game = 'game' in target ? target.game : undefined;
      permitIf(true, !game?.match);
      if (!game || isOfficial(caller, game)) return;
      throw forbidden('Only the desk or the league’s secretary may do this.');
    },
    permitReplay: (scope) => permitIf(scope === caller.scope),
  };
}

export function isOfficial({ scope }: Caller, { match }: Game): boolean {
  return scope === 'desk' || (match !== null && scope === `league:${match.leagueId}`);
}

export function owns(caller: Caller, target: Target): boolean {
  const { scope } = caller;
  if (scope === 'desk') return true;
  if ('lane' in target) return target.lane !== null && scope === `lane:${target.lane}`;
  if ('leagueId' in target) return scope === `league:${target.leagueId}`;
  const { game, lanes } = target;
  if (isOfficial(caller, game)) return true;
  if (scope === `series:${game.seriesId}`) return true;
  const lane = idIn(scope, 'lane');
  const onItsLane = lane === null ? undefined : lanes.get(lane);
  // A pair's keypad keeps score for the whole of the match that is on it.
  return game.match ? onItsLane?.seriesId === game.seriesId : onItsLane?.id === game.id;
}

/** A party's key changes its games only while one of them is on a lane, unless they need none. */
export function hasGoneHome({ scope }: Caller, target: Target): boolean {
  if (!('game' in target) || idIn(scope, 'series') === null) return false;
  const { game, lanes } = target;
  if (!hasLeftItsLane(game, lanes)) return false;
  return ![...lanes.values()].some(({ seriesId }) => seriesId === game.seriesId);
}

export function notYours(): Refusal {
  return forbidden('This key is for another lane, party or league. Ask at the desk.');
}

function onlyTheDeskReads(): Refusal {
  return forbidden('Only the desk, or a centre key, may read this.');
}

function onlyTheDesk(): Refusal {
  return forbidden('Only the desk may do this.');
}
