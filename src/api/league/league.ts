// Everything below a league's root fields.

import {
  MAX_GAMES,
  MAX_ROSTER,
  MAX_TEAM_SIZE,
  MAX_TEAMS,
  MAX_WEEKS,
  type Week,
} from '../../league/league.js';
import { membersOver } from '../../league/members.js';
import { previewOf } from '../../league/preview.js';
import { seriesOf } from '../../league/recap.js';
import {
  currentWeekOf,
  latestWeekOf,
  pairingsFor,
  resultsFor,
  resultsThrough,
  type WeekResults,
} from '../../league/results.js';
import type { Season } from '../../league/season.js';
import { standingsOver } from '../../league/standings.js';
import { winnersOfGame, winnersOfMatch } from '../../league/winners.js';
import type { LeagueStandingsArgs, Resolvers } from '../generated.js';
import type { Prices } from '../prices.js';
import { readLines } from './arguments.js';

export interface WeekView {
  readonly season: Season;
  readonly week: Week;
}

const scores = { size: MAX_GAMES };

export const leaguePrices: Prices = {
  LeagueConnection: { nodes: { size: 1 } },
  League: {
    teams: { size: MAX_TEAMS },
    lanes: { size: MAX_TEAMS },
    weeks: { size: MAX_WEEKS },
    standings: { size: MAX_TEAMS, weight: 300 },
    // Substitutes have no limit, so this and `lines` are sized for a large league, not the largest.
    members: { size: MAX_TEAMS * 10, weight: 5000 },
    preview: { weight: 5000 },
  },
  Rosters: { teams: { size: MAX_TEAMS }, leftOut: { size: 16 } },
  RosterTeam: { roster: { size: MAX_ROSTER } },
  LeagueTeam: { roster: { size: MAX_ROSTER } },
  Week: { matches: { size: MAX_TEAMS / 2 } },
  Pairing: { teams: { size: 2 }, lanes: { size: 2 } },
  WeekResults: { matches: { size: MAX_TEAMS / 2, paced: true } },
  Match: {
    lanes: { size: 2 },
    gameIds: scores,
    games: scores,
    sides: { size: 2 },
    winners: { size: 2 },
  },
  MatchGame: { winners: { size: 2 } },
  Side: { lines: { size: 2 * MAX_TEAM_SIZE }, scores, scoresWithHandicap: scores },
  Line: { scores },
};

export const leagueResolvers: Resolvers = {
  League: {
    id: ({ league }) => league.id,
    version: ({ league }) => league.version,
    name: ({ league }) => league.name,
    rules: ({ league }) => league.rules,
    teams: ({ league }) => league.teams,
    lanes: ({ league }) => league.lanes,
    weeks: (season) => season.league.weeks.map((week) => ({ season, week })),
    week(season, { number }) {
      const week = season.league.weeks[number - 1];
      return week ? resultsFor(season, week) : null;
    },
    preview: (season, { week, team, lines }) =>
      previewOf(season, week, team, readLines(lines)) ?? null,
    latestWeek: (season) => latestWeekOf(season) ?? null,
    currentWeek: (season) => currentWeekOf(season) ?? null,
    standings: (season, args) => standingsOver(season.league, weeksOf(season, args)),
    members: (season, args) => membersOver(season.league, weeksOf(season, args)),
  },

  Week: {
    number: ({ week }) => week.number,
    date: ({ week }) => week.date,
    positionWeek: ({ week }) => week.positionWeek,
    matches: ({ season, week }) => pairingsFor(season, week),
  },

  WeekResults: {
    number: ({ week }) => week.number,
    date: ({ week }) => week.date,
    matches: ({ matches }, { team }) =>
      matches.filter(({ teams }) => team == null || teams.includes(team)),
  },

  Match: {
    gameIds: ({ games }) => games.map(({ gameId }) => gameId),
    games: (match) =>
      match.games.map(({ gameId, state }, at) => ({
        gameId,
        finished: state === 'finished',
        winners: winnersOfGame(match, at),
      })),
    winners: winnersOfMatch,
  },

  Side: {
    points: ({ won }) => won,
    series: ({ scores }) => seriesOf(scores),
    seriesWithHandicap: ({ scoresWithHandicap }) => seriesOf(scoresWithHandicap),
  },

  Line: {
    series: ({ scores }) => seriesOf(scores),
    seriesWithHandicap: ({ scores, handicap }) => seriesOf(scores, handicap),
  },
};

function weeksOf(
  season: Season,
  { fromWeek, throughWeek }: Partial<LeagueStandingsArgs>,
): WeekResults[] {
  return resultsThrough(season, throughWeek ?? undefined).filter(
    ({ week }) => week.number >= (fromWeek ?? 1),
  );
}
