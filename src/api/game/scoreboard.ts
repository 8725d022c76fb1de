// Everything below a root field. Its types let none of it wait, or see who is asking.
import { MAX_BAKER_SIDE } from '../../game/baker.js';
import {
  boardFields,
  bowlerFields,
  changeFields,
  sheetFields,
  teamFields,
} from '../../game/board.js';
import { chancesByFrameIn, chancesIn } from '../../game/chances.js';
import { MAX_TAGS } from '../../game/names.js';
import { MAX_SERIES_GAMES } from '../../game/room.js';
import { MAX_BOWLERS } from '../../game/roster.js';
import { seriesTotals, teamTotals } from '../../game/series.js';
import { summarise } from '../../game/summary.js';
import { boardOf } from '../../game/views.js';
import type { Resolvers } from '../generated.js';
import { actorOf } from '../keys/actor.js';
import type { Prices } from '../prices.js';
import { updatedFrames } from './updated-frames.js';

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
    outcome: { weight: 10 },
  },
  Outcome: { bowlerNumbers: { size: MAX_BOWLERS }, teams: { size: MAX_BOWLERS } },
  MatchRef: { teams: { size: 2 } },
  Turn: { standing: { size: 10 }, allowedMarks: { size: 13 } },
  Bowler: {
    ...sheetPrices,
    ...chancePrices,
    canWin: { weight: 5 },
    baker: { size: MAX_BAKER_SIDE },
  },
  Team: { ...chancePrices, maxScore: { weight: 5 }, canWin: { weight: 5 } },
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

export const scoreboardResolvers: Resolvers = {
  Scoreboard: { ...boardFields, updatedFrames },

  Sheet: sheetFields,

  Bowler: {
    ...bowlerFields,
    winChance: ({ number, game }) => chancesIn(game).get(number) ?? null,
    winChanceByFrame: ({ number, game }) =>
      chancesByFrameIn(game).flatMap((chances) => chances.get(number) ?? []),
  },

  Team: {
    ...teamFields,
    winChance: ({ name, game }) => chancesIn(game).get(name) ?? 0,
    winChanceByFrame: ({ name, game }) =>
      chancesByFrameIn(game).map((chances) => chances.get(name) ?? 0),
  },

  HandicapRule: { negative: ({ negative }) => negative ?? false },

  Series: {
    games: (games) => games.map(boardOf),
    bowlers: (games, { without }) => seriesTotals(games.filter(({ id }) => id !== without)),
    teams: (games, { without }) => teamTotals(games.filter(({ id }) => id !== without)),
  },

  Change: {
    ...changeFields,
    by: ({ scope }) => actorOf(scope),
    summary: (change) => summarise(change),
  },
};
