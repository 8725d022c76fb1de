// Everything below a root field. Its types let none of it wait, or see who is asking.
import {
  hasFinished,
  inProgress,
  nextBallOf,
  scoreOf,
  statusOf,
  maxScoreOf,
  type Change,
} from '../../game/game.js';
import { lanesOf } from '../../game/lanes.js';
import { MAX_TAGS } from '../../game/names.js';
import { MAX_BOWLERS } from '../../game/roster.js';
import { MAX_SERIES_GAMES } from '../../game/room.js';
import { countsInSeries, seriesTotals, teamTotals } from '../../game/series.js';
import { ballOf, subjectOf, summarise } from '../../game/summary.js';
import { laneFor, turnOf, turnsOf } from '../../game/turn.js';
import { chancesByFrameIn, chancesIn } from '../../game/winner.js';
import { sum } from '../../rules/scoring.js';
import { ifGiven } from '../arguments.js';
import type { ChangeKind, Resolvers } from '../generated.js';
import { actorOf } from '../keys/actor.js';
import type { Prices } from '../prices.js';
import { updatedFrames } from './updated-frames.js';
import { boardOf, bowlerView, frameViews, teamViews, turnView, type SheetView } from './views.js';

const KINDS: Record<Change['event']['type'], ChangeKind> = {
  GameStarted: 'GAME_STARTED',
  BallRolled: 'BALL_ROLLED',
  WarmUpBall: 'WARM_UP_BALL',
  Undone: 'UNDONE',
  FrameCorrected: 'FRAME_CORRECTED',
  BowlerAdded: 'BOWLER_ADDED',
  BowlerUpdated: 'BOWLER_UPDATED',
  GameMoved: 'GAME_MOVED',
  GameUpdated: 'GAME_UPDATED',
  GameAbandoned: 'GAME_ABANDONED',
};

const sheetPrices = {
  frames: { size: 10 },
  table: { size: 3, weight: 10 },
  maxScore: { weight: 5 },
  stats: { weight: 5 },
  notation: { weight: 3 },
};

const chancePrices = { winChance: { weight: 50 }, winChanceByFrame: { size: 11, weight: 500 } };

export const scoreboardPrices: Prices = {
  Scoreboard: {
    bowlers: { size: MAX_BOWLERS },
    updatedFrames: { size: MAX_BOWLERS * 10 },
    tags: { size: MAX_TAGS },
    lanes: { size: 2 },
    turns: { size: 2 },
    teams: { size: MAX_BOWLERS },
  },
  MatchRef: { teams: { size: 2 } },
  Turn: { standing: { size: 10 }, allowedMarks: { size: 13 } },
  Bowler: { ...sheetPrices, ...chancePrices },
  Team: { ...chancePrices, maxScore: { weight: 5 } },
  Sheet: sheetPrices,
  Frame: { marks: { size: 3 }, balls: { size: 3 }, countedPins: { size: 3 } },
  Ball: { standing: { size: 10 } },
  Series: {
    games: { size: MAX_SERIES_GAMES, paced: true },
    bowlers: { size: MAX_BOWLERS },
    teams: { size: MAX_BOWLERS },
  },
  // The field that gives the page counts its items.
  GameConnection: { nodes: { size: 1, paced: true } },
};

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
    seriesId: ({ game }) => game.seriesId,
    finishedAt: ({ game }) => game.finishedAt,
    startedAt: ({ game }) => game.startedAt,
    date: ({ game }) => game.date,
    tags: ({ game }) => game.tags,
    voided: ({ game }) => game.voided,
    bowlers: (board) => board.game.bowlers.map((bowler) => bowlerView(board, bowler)),
    lanes: ({ game }) => lanesOf(game),
    turn: (board) => ifGiven(turnOf(board.game), (turn) => turnView(board, turn)) ?? null,
    turns: (board) => turnsOf(board.game).map((turn) => turnView(board, turn)),
    teams: (board) => teamViews(board),
    warmUp: ({ game }) => game.warmUp && inProgress(game),
    match: ({ game }) => game.match,
    updatedFrames,
    lastChange: ({ game }) => game.lastChange,
    undoTarget: ({ game }) => game.undoable?.change ?? null,
  },

  Sheet: sheetResolvers,

  Bowler: {
    ...sheetResolvers,
    name: ({ bowler }) => bowler.name,
    withdrawn: ({ bowler }) => bowler.withdrawn,
    away: ({ bowler, game }) => bowler.away && inProgress(game),
    countsInSeries: ({ bowler, game }) => countsInSeries(bowler, game),
    noTap: ({ bowler }) => bowler.noTap,
    average: ({ bowler }) => bowler.average,
    handicap: ({ bowler }) => bowler.handicap,
    // A given total stands in place of the frames.
    scoreGiven: ({ bowler }) => bowler.score !== undefined,
    score: ({ bowler }) => scoreOf(bowler),
    scoreWithHandicap: ({ bowler }) => scoreOf(bowler) + bowler.handicap,
    settledScore: ({ bowler, sheet }) => bowler.score ?? sheet.settledScore,
    maxScore: ({ bowler, game }) => maxScoreOf(bowler, game),
    finished: ({ bowler }) => hasFinished(bowler),
    currentFrame: ({ bowler }) => nextBallOf(bowler)?.frame ?? null,
    rollsRemaining: ({ bowler }) => nextBallOf(bowler)?.ballsLeft ?? 0,
    team: ({ bowler }) => bowler.team ?? null,
    role: ({ bowler }) => bowler.role,
    lane: ({ bowler, game }) =>
      ifGiven(nextBallOf(bowler), ({ frame }) => laneFor(bowler, frame, game)) ?? null,
    winChance: ({ number, game }) => chancesIn(game).get(number) ?? null,
    winChanceByFrame: ({ number, game }) =>
      chancesByFrameIn(game).flatMap((chances) => chances.get(number) ?? []),
  },

  Team: {
    score: ({ bowlers }) => sum(bowlers.map(scoreOf)),
    handicap: ({ bowlers }) => sum(bowlers.map(({ handicap }) => handicap)),
    scoreWithHandicap: ({ bowlers }) => sum(bowlers.map((each) => scoreOf(each) + each.handicap)),
    maxScore: ({ bowlers, game }) => sum(bowlers.map((bowler) => maxScoreOf(bowler, game))),
    winChance: ({ name, game }) => chancesIn(game).get(name) ?? 0,
    winChanceByFrame: ({ name, game }) =>
      chancesByFrameIn(game).map((chances) => chances.get(name) ?? 0),
  },

  HandicapRule: { negative: ({ negative }) => negative ?? false },

  Series: {
    games: (games) => games.map(boardOf),
    bowlers: (games) => seriesTotals(games),
    teams: (games) => teamTotals(games),
  },

  Change: {
    kind: ({ event }) => KINDS[event.type],
    bowlerNumber: (change) => subjectOf(change).bowler,
    frame: (change) => subjectOf(change).frame,
    ball: (change) => ballOf(change),
    undoneVersion: ({ undone }) => undone?.version ?? null,
    by: ({ scope }) => actorOf(scope),
    summary: (change) => summarise(change),
  },
};
