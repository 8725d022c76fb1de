// Everything below a root field. None of it waits, and none depends on who is asking.
import type { Scope } from '../game/events.js';
import { statusOf, turnOf, type Change } from '../game/game.js';
import { seriesTotals } from '../game/series.js';
import { subjectOf, summarise } from '../game/summary.js';
import { allowedMarks } from '../rules/rack.js';
import type { Actor, ChangeKind, Resolvers } from './generated.js';
import { updatedFrames } from './updated-frames.js';
import { boardOf, bowlerView, frameViews, type SheetView } from './views.js';

const KINDS: Record<Change['event']['type'], ChangeKind> = {
  GameStarted: 'GAME_STARTED',
  BallRolled: 'BALL_ROLLED',
  Undone: 'UNDONE',
  FrameCorrected: 'FRAME_CORRECTED',
  BowlerAdded: 'BOWLER_ADDED',
  BowlerUpdated: 'BOWLER_UPDATED',
  GameMoved: 'GAME_MOVED',
  GameAbandoned: 'GAME_ABANDONED',
};

export function actorOf(scope: Scope): Actor {
  if (scope === 'desk') return 'DESK';
  return scope.startsWith('lane:') ? 'LANE_KEY' : 'SERIES_KEY';
}

export const sheetResolvers = {
  frames: (view: SheetView) => frameViews(view),
  score: ({ sheet }: SheetView) => sheet.score,
  settledScore: ({ sheet }: SheetView) => sheet.settledScore,
  maxScore: ({ sheet }: SheetView) => sheet.maxScore,
  currentFrame: ({ sheet }: SheetView) => sheet.currentFrame,
  rollsRemaining: ({ sheet }: SheetView) => sheet.rollsRemaining,
  thirdBall: ({ sheet }: SheetView) => sheet.thirdBall,
  finished: ({ sheet }: SheetView) => sheet.finished,
  strikeStreak: ({ sheet }: SheetView) => sheet.strikeStreak,
  notation: ({ sheet }: SheetView) => sheet.notation,
  table: ({ sheet }: SheetView) => sheet.table,
  stats: ({ sheet }: SheetView) => sheet.stats,
};

export const scoreboardResolvers: Resolvers = {
  Scoreboard: {
    gameId: ({ game }) => game.id,
    version: ({ game }) => game.version,
    lane: ({ game }) => game.lane,
    status: ({ game }) => statusOf(game),
    rules: ({ game }) => game.rules,
    gameNumber: ({ game }) => game.gameNumber,
    startedAt: ({ game }) => game.startedAt,
    bowlers: (board) => board.game.bowlers.map((bowler) => bowlerView(board, bowler)),
    turn(board) {
      const turn = turnOf(board.game);
      if (!turn) return null;
      return {
        bowler: bowlerView(board, turn.bowler),
        frame: turn.frame,
        ball: turn.ball,
        pinsStanding: turn.rack.pinsStanding,
        standing: turn.rack.standing,
        allowedMarks: allowedMarks(turn.rack, turn.bowler),
      };
    },
    updatedFrames,
    lastChange: ({ game }) => game.lastChange,
    undoTarget: ({ game }) => game.undoable?.change ?? null,
  },

  Sheet: sheetResolvers,

  Bowler: {
    ...sheetResolvers,
    name: ({ bowler }) => bowler.name,
    withdrawn: ({ bowler }) => bowler.withdrawn,
    noTap: ({ bowler }) => bowler.noTap,
    average: ({ bowler }) => bowler.average,
    handicap: ({ bowler }) => bowler.handicap,
    scoreWithHandicap: ({ bowler, sheet }) => sheet.score + bowler.handicap,
    maxScore: ({ bowler, sheet, abandoned }) =>
      abandoned || bowler.withdrawn ? sheet.score : sheet.maxScore,
  },

  Series: {
    games: (games) => games.map(boardOf),
    bowlers: (games) => seriesTotals(games),
  },

  Change: {
    kind: ({ event }) => KINDS[event.type],
    bowlerNumber: (change) => subjectOf(change).bowler,
    frame: (change) => subjectOf(change).frame,
    undoneVersion: ({ undone }) => undone?.version ?? null,
    by: ({ scope }) => actorOf(scope),
    summary: (change) => summarise(change),
  },
};
