// What root fields pass down, beside the views of a game.
import { hash } from 'node:crypto';
import type { Update } from '../../centre/subscriber.js';
import type { Game } from '../../game/game.js';
import { boardOf, type Board, type SheetView } from '../../game/views.js';
import type { Sheet } from '../../rules/sheet.js';

export interface LaneView {
  readonly id: string;
  readonly scoreboard: Board | null;
}

export function pastBoardOf(game: Game): Board {
  return { ...boardOf(game), id: `${game.id}@${game.version}` };
}

export function laneView(id: string, game: Game | null): LaneView {
  return { id, scoreboard: game && boardOf(game) };
}

/** Compared with what the watcher last saw of the same game. */
export function updatedBoard({ now: game, seen }: Update<Game | null>): Board | null {
  return game && { id: game.id, game, since: seen?.id === game.id ? seen.bowlers : [] };
}

export function sheetView(sheet: Sheet): SheetView {
  const id = hash('sha256', JSON.stringify([sheet.frames, sheet.maxScore]), 'base64url');
  return { id: id.slice(0, 22), number: 1, sheet };
}

export type SeriesView = readonly Game[];
