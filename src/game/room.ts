// How long a game or a series may grow. Keys can't use up the room that the desk needs to put it right.
import { Refusal } from '../rules/refusal.js';
import type { GameCommand } from './commands.js';
import type { Scope } from './events.js';
import type { Game } from './game.js';

const MAX_VERSIONS = 5000;
export const MAX_SERIES_GAMES = 100;
/** A league's match can't go on as a new series, so the desk has some games to spare. */
export const MAX_MATCH_GAMES = 120;

const MENDS: readonly GameCommand['type'][] = ['correctFrame', 'updateBowler', 'updateGame'];

export function needRoomInGame(game: Game, { type }: GameCommand, scope: Scope): void {
  const hasRoom =
    scope === 'desk'
      ? game.deskVersions < MAX_VERSIONS || MENDS.includes(type)
      : game.version < MAX_VERSIONS;
  if (hasRoom || type === 'abandonGame') return;
  const message = `This game has had ${MAX_VERSIONS} changes. It can be abandoned, and the desk can correct or void it.`;
  throw new Refusal('LIMIT_EXCEEDED', message);
}

export function needRoomInSeries({ gameNumber, match }: Game, scope: Scope): void {
  const most = match && scope === 'desk' ? MAX_MATCH_GAMES : MAX_SERIES_GAMES;
  if (gameNumber < most) return;
  const advice = match
    ? 'The desk can go on with the match, or void its games and record it'
    : 'Start a new game instead';
  throw new Refusal('LIMIT_EXCEEDED', `A series has at most ${most} games. ${advice}.`);
}
