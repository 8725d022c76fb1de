// What a board shows, field by field. These are the API's resolvers, and the keypad reads them too.
import { sum } from '../rules/scoring.js';
import {
  hasFinished,
  inProgress,
  maxScoreOf,
  nextBallOf,
  scoreOf,
  scoreWithHandicapOf,
  statusOf,
  type Change,
} from './game.js';
import { lanesOf } from './lanes.js';
import { addedToSeries, countsInSeries } from './series.js';
import { ballOf, subjectOf } from './summary.js';
import { laneFor, turnOf, turnsOf } from './turn.js';
import {
  bowlerView,
  frameViews,
  teamViews,
  turnView,
  type Board,
  type BowlerView,
  type SheetView,
  type TeamView,
} from './views.js';
import { contendersIn, outcomeOf } from './winner.js';

type Fields<View> = Record<string, (view: View) => unknown>;

/** Every field's value, as a query that asked for them all would have it. */
export function readFields<View, All extends Fields<View>>(
  fields: All,
  view: View,
): { [Name in keyof All]: ReturnType<All[Name]> } {
  const values = Object.entries(fields).map(([name, field]) => [name, field(view)]);
  return Object.fromEntries(values) as never;
}

export const boardFields = {
  gameId: ({ game }) => game.id,
  version: ({ game }) => game.version,
  lane: ({ game }) => game.lane,
  lanes: ({ game }) => lanesOf(game),
  status: ({ game }) => statusOf(game),
  rules: ({ game }) => game.rules,
  gameNumber: ({ game }) => game.gameNumber,
  seriesId: ({ game }) => game.seriesId,
  startedAt: ({ game }) => game.startedAt,
  finishedAt: ({ game }) => game.finishedAt,
  date: ({ game }) => game.date,
  tags: ({ game }) => game.tags,
  voided: ({ game }) => game.voided,
  warmUp: ({ game }) => game.warmUp && inProgress(game),
  match: ({ game }) => game.match && { ...game.match, game: game.match.game ?? game.gameNumber },
  bowlers: (board) => board.game.bowlers.map((bowler) => bowlerView(board, bowler)),
  teams: (board) => teamViews(board),
  turn(board) {
    const turn = turnOf(board.game);
    return turn && turnView(board, turn);
  },
  turns: (board) => turnsOf(board.game).map((turn) => turnView(board, turn)),
  outcome: ({ game }) => outcomeOf(game),
  lastChange: ({ game }) => game.lastChange,
  undoTarget: ({ game }) => game.undoable?.change ?? null,
} satisfies Fields<Board>;

export const sheetFields = {
  frames: (view) => frameViews(view),
  score: ({ sheet }) => sheet.score,
  settledScore: ({ sheet }) => sheet.settledScore,
  maxScore: ({ sheet }) => sheet.maxScore,
  currentFrame: ({ sheet }) => sheet.currentFrame,
  rollsRemaining: ({ sheet }) => sheet.rollsRemaining,
  thirdBall: ({ sheet }) => sheet.thirdBall,
  finished: ({ sheet }) => sheet.finished,
  strikeStreak: ({ sheet }) => sheet.strikeStreak,
  notation: ({ sheet }) => sheet.notation,
  table: ({ sheet }) => sheet.table,
  stats: ({ sheet }) => sheet.stats,
} satisfies Fields<SheetView>;

export const bowlerFields = {
  ...sheetFields,
  name: ({ bowler }) => bowler.name,
  baker: ({ bowler }) => bowler.baker ?? [],
  team: ({ bowler }) => bowler.team ?? null,
  position: ({ bowler }) => bowler.slot?.position ?? null,
  role: ({ bowler }) => bowler.role,
  withdrawn: ({ bowler }) => bowler.withdrawn,
  away: ({ bowler, game }) => bowler.away && inProgress(game),
  canWin: ({ number, game }) => contendersIn(game).some(({ id }) => id === number),
  countsInSeries: ({ bowler, game }) => countsInSeries(bowler, game),
  addsToSeries: ({ bowler, game }) => addedToSeries([bowler], game),
  noTap: ({ bowler }) => bowler.noTap,
  average: ({ bowler }) => bowler.average,
  handicap: ({ bowler }) => bowler.handicap,
  // A given total stands in place of the frames.
  scoreGiven: ({ bowler }) => bowler.score !== undefined,
  leagueScore: ({ bowler }) => bowler.leagueScore === true,
  score: ({ bowler }) => scoreOf(bowler),
  scoreWithHandicap: ({ bowler }) => scoreWithHandicapOf(bowler),
  settledScore: ({ bowler, sheet }) => bowler.score ?? sheet.settledScore,
  maxScore: ({ bowler, game }) => maxScoreOf(bowler, game),
  finished: ({ bowler }) => hasFinished(bowler),
  currentFrame: ({ bowler }) => nextBallOf(bowler)?.frame ?? null,
  rollsRemaining: ({ bowler }) => nextBallOf(bowler)?.ballsLeft ?? 0,
  lane({ bowler, game }) {
    const next = nextBallOf(bowler);
    return next && laneFor(bowler, next.frame, game);
  },
} satisfies Fields<BowlerView>;

export const teamFields = {
  number: ({ bowlers }) => bowlers[0]?.slot?.team ?? null,
  startingLane: ({ name, game }) => laneFor({ team: name }, 1, game),
  canWin: ({ name, game }) => contendersIn(game).some(({ id }) => id === name),
  score: ({ bowlers }) => sum(bowlers.map(scoreOf)),
  handicap: ({ bowlers }) => sum(bowlers.map(({ handicap }) => handicap)),
  scoreWithHandicap: ({ bowlers }) => sum(bowlers.map(scoreWithHandicapOf)),
  addsToSeries: ({ bowlers, game }) => addedToSeries(bowlers, game),
  maxScore: ({ bowlers, game }) => sum(bowlers.map((bowler) => maxScoreOf(bowler, game))),
} satisfies Fields<TeamView>;

const KINDS = {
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
} as const;

export const changeFields = {
  kind: ({ event }) => KINDS[event.type],
  bowlerNumber: (change) => subjectOf(change).bowler,
  frame: (change) => subjectOf(change).frame,
  ball: (change) => ballOf(change),
  undoneVersion: ({ undone }) => undone?.version ?? null,
} satisfies Fields<Change>;
