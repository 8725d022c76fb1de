// What resolvers pass down: domain values, with the ids that a client's cache needs.
import { hash } from 'node:crypto';
import type { Update } from '../centre/watcher.js';
import { sheetOf, type Bowler, type Game } from '../game/game.js';
import type { Frame } from '../rules/scoring.js';
import type { Sheet } from '../rules/sheet.js';

export interface Board {
  readonly id: string;
  readonly game: Game;
  /** The bowlers that `updatedFrames` compares with. */
  readonly since: readonly Bowler[];
}

export interface LaneView {
  readonly id: string;
  readonly scoreboard: Board | null;
}

export interface SheetView {
  readonly id: string;
  readonly number: number;
  readonly sheet: Sheet;
}

export interface BowlerView extends SheetView {
  readonly bowler: Bowler;
  readonly abandoned: boolean;
}

export interface FrameView extends Frame {
  readonly id: string;
  readonly bowlerNumber: number;
}

export function boardOf(game: Game): Board {
  return { id: game.id, game, since: game.bowlersBefore };
}

export function pastBoardOf(game: Game): Board {
  return { ...boardOf(game), id: `${game.id}@${game.version}` };
}

export function laneView(id: string, game: Game | null): LaneView {
  return { id, scoreboard: game && boardOf(game) };
}

export function updatedLane({ id, game, seen }: Update): LaneView {
  return { id, scoreboard: game && { id: game.id, game, since: seen?.bowlers ?? [] } };
}

export function bowlerView({ id, game }: Board, bowler: Bowler): BowlerView {
  const { number } = bowler;
  return {
    id: `${id}:${number}`,
    number,
    sheet: sheetOf(bowler),
    bowler,
    abandoned: game.abandoned,
  };
}

export function sheetView(sheet: Sheet): SheetView {
  const id = hash('sha256', JSON.stringify([sheet.frames, sheet.maxScore]), 'base64url');
  return { id: id.slice(0, 22), number: 1, sheet };
}

export function frameViews({ id, number, sheet }: SheetView, frames = sheet.frames): FrameView[] {
  return frames.map((frame) => ({ id: `${id}:${frame.number}`, bowlerNumber: number, ...frame }));
}

export type SeriesView = readonly Game[];
