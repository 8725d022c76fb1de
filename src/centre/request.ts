import type { Address, GamesCommand } from '../game/commands.js';
import type { Scope } from '../game/events.js';
import type { Game } from '../game/game.js';
import type { Lanes } from '../game/lanes.js';
import type { LeaguesCommand } from '../league/commands.js';
import type { Entry, Renaming } from '../log/entry.js';
import type { Step } from '../log/step.js';
import { Refusal } from '../rules/refusal.js';

/** What keys are made for: a lane, a game's series, a league or the whole centre. */
export type KeysFor =
  { readonly address: Address } | { readonly leagueId: string } | { readonly centre: true };

export type RevokeKeys = { readonly type: 'revokeKeys' } & KeysFor;

type RenameBowler = { readonly type: 'renameBowler' } & Renaming;

export type Command =
  GamesCommand | LeaguesCommand | RevokeKeys | RenameBowler | { readonly type: 'cancelRequest' };

/** The league whose season a command needs, given the game that it is aimed at. A ball needs none. */
export function leagueFor(command: Command, game?: Game | null): string | undefined {
  if ('leagueId' in command) return command.leagueId;
  return command.type === 'roll' ? undefined : game?.match?.leagueId;
}

/** What the author saw. It is no part of the command, so a retry may differ in it. */
export interface Expected {
  readonly version?: number;
  /** The game is on this lane, or for a command that is aimed at a lane, that lane has this game. */
  readonly lane?: string;
  readonly gameId?: string;
  /** The only games that may lose their lanes to the command. */
  readonly replacing?: readonly string[];
}

export interface Request {
  readonly command: Command;
  readonly requestId: string | null;
  readonly expected?: Expected;
  readonly author: Author;
}

/** What a command is aimed at: a game, as the lanes stand, a lane itself, or a league. */
export type Target =
  | { readonly game: Game; readonly lanes: Lanes }
  | { readonly lane: string | null }
  | { readonly leagueId: string };

export interface Author {
  readonly scope: Scope;
  readonly keyGeneration: number;
  /** Throws unless the author may do this. It is asked under the lock, where the target can't change. */
  permit(target: Target): void;
  /** As `permit`, for what a guest must not do even in their own game. */
  permitOfficial(target: Target): void;
  /** Throws unless the author may be answered for a request that `scope` made. */
  permitReplay(scope: Scope): void;
}

export type Outcome =
  | { readonly replayed: false; readonly step: Step }
  | { readonly replayed: true; readonly entry: Entry };

export function gameNotFound(address: Address): Refusal {
  const message =
    'lane' in address
      ? `Lane ${address.lane} has no game. Start one first.`
      : 'There is no game with that id.';
  return new Refusal('GAME_NOT_FOUND', message);
}

export function leagueNotFound(): Refusal {
  return new Refusal('LEAGUE_NOT_FOUND', 'There is no league with that id.');
}

export function requestIdReused(): Refusal {
  const message = 'This requestId was used for another request. Give each its own, such as a UUID.';
  return new Refusal('REQUEST_ID_REUSED', message);
}

export function unauthenticated(): Refusal {
  const message =
    'This needs the desk token, or a key that hasn’t expired or been revoked. Ask at the desk.';
  return new Refusal('UNAUTHENTICATED', message);
}
