// The parts of a game as a board shows them, with the ids that a client's cache needs.
import { allowedMarks, type Rack } from '../rules/rack.js';
import type { Frame } from '../rules/scoring.js';
import type { Sheet } from '../rules/sheet.js';
import { whoThrows } from './baker.js';
import { sheetOf, type Bowler, type Game } from './game.js';
import { teamsOf, type Team } from './teams.js';
import type { Turn } from './turn.js';

export interface Board {
  readonly id: string;
  readonly game: Game;
  /** The bowlers that `updatedFrames` compares with. */
  readonly since: readonly Bowler[];
}

export interface SheetView {
  readonly id: string;
  readonly number: number;
  readonly sheet: Sheet;
}

export interface BowlerView extends SheetView {
  readonly bowler: Bowler;
  readonly game: Game;
}

export interface FrameView extends Frame {
  readonly id: string;
  readonly bowlerNumber: number;
}

export function boardOf(game: Game): Board {
  return { id: game.id, game, since: game.bowlersBefore };
}

export function bowlerView({ id, game }: Board, bowler: Bowler): BowlerView {
  const { number } = bowler;
  return {
    id: `${id}:${number}`,
    number,
    sheet: sheetOf(bowler),
    bowler,
    game,
  };
}

export function frameViews({ id, number, sheet }: SheetView, frames = sheet.frames): FrameView[] {
  // Spelt out, since a spread here takes several times the time and memory, for every frame of every answer.
  return frames.map((frame) => ({
    id: `${id}:${frame.number}`,
    bowlerNumber: number,
    number: frame.number,
    kind: frame.kind,
    marks: frame.marks,
    balls: frame.balls,
    complete: frame.complete,
    bonusBallsPending: frame.bonusBallsPending,
    countedPins: frame.countedPins,
    score: frame.score,
    runningTotal: frame.runningTotal,
  }));
}

export interface TeamView extends Team {
  readonly id: string;
  readonly game: Game;
}

export function teamViews({ id, game }: Board): TeamView[] {
  return teamsOf(game).map((team, place) => ({ id: `${id}:team${place + 1}`, game, ...team }));
}

export function turnView(board: Board, { bowler, lane, frame, ball, rack }: Turn): TurnView {
  return {
    bowler: bowlerView(board, bowler),
    name: whoThrows(bowler, frame),
    lane,
    frame,
    ball,
    pinsStanding: rack.pinsStanding,
    standing: rack.standing,
    allowedMarks: allowedMarks(rack, bowler),
  };
}

export interface TurnView extends Pick<Turn, 'lane' | 'frame' | 'ball'>, Omit<Rack, 'fresh'> {
  readonly bowler: BowlerView;
  readonly name: string;
  readonly allowedMarks: readonly string[];
}
