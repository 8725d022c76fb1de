// Everything below a league's root fields.

import {
  currentWeekOf,
  latestWeekOf,
  nightsByDate,
  statusOfPairing,
} from '../../league/calendar.js';
import type { Adjustment, Pairing } from '../../league/events.js';
import {
  MAX_GAMES,
  MAX_ROSTER,
  MAX_SUBSTITUTES,
  MAX_TEAM_SIZE,
  MAX_TEAMS,
  MAX_WEEKS,
  teamsInWeek,
  type Week,
} from '../../league/league.js';
import { membersOver } from '../../league/members.js';
import { dateOf, fixedPairingsOf } from '../../league/pairings.js';
import { recapIf } from '../../league/preview.js';
import { seriesOf } from '../../league/recap.js';
import { pairingsFor, resultsFor, resultsThrough } from '../../league/results.js';
import type { Season } from '../../league/season.js';
import { standingsOver } from '../../league/standings.js';
import { winnersOfGame, winnersOfMatch } from '../../league/winners.js';
import type { Resolvers } from '../generated.js';
import type { Prices } from '../prices.js';
import { readLines } from './arguments.js';

export interface WeekView {
  readonly season: Season;
  readonly week: Week;
}

export interface PairingView extends Pairing, WeekView {}

const scores = { size: MAX_GAMES };
/** Members have no limit, so their lists are priced for a large league. */
const MANY_MEMBERS = MAX_TEAMS * 10;

export const leaguePrices: Prices = {
  LeagueConnection: { nodes: { size: 1 } },
  League: {
    teams: { size: MAX_TEAMS },
    lanes: { size: MAX_TEAMS },
    weeks: { size: MAX_WEEKS },
    // These two have no fixed limit, so they are priced for a league with many.
    nights: { size: 2 * MAX_WEEKS, weight: 300 },
    adjustments: { size: 4 * MAX_TEAMS },
    standings: { size: MAX_TEAMS, weight: 300 },
    members: { size: MANY_MEMBERS, weight: 5000 },
    preview: { weight: 5000 },
  },
  Rosters: {
    teams: { size: MAX_TEAMS },
    substitutes: { size: MAX_SUBSTITUTES },
    leftOut: { size: 16 },
  },
  RosterTeam: { roster: { size: MAX_ROSTER } },
  PastedStandings: {
    standings: { size: MAX_TEAMS },
    missing: { size: MAX_TEAMS },
    notes: { size: 16 },
    leftOut: { size: 16 },
  },
  PastedMembers: {
    members: { size: MANY_MEMBERS },
    missing: { size: MANY_MEMBERS },
    notes: { size: 16 },
    leftOut: { size: 16 },
  },
  LeagueTeam: { roster: { size: MAX_ROSTER } },
  Week: { matches: { size: MAX_TEAMS / 2 }, idle: { size: MAX_TEAMS } },
  Pairing: { teams: { size: 2 }, lanes: { size: 2 } },
  WeekResults: { matches: { size: MAX_TEAMS / 2, paced: true }, adjustments: { size: MAX_TEAMS } },
  Match: {
    lanes: { size: 2 },
    gameIds: scores,
    games: scores,
    sides: { size: 2 },
    winners: { size: 2 },
  },
  MatchGame: { winners: { size: 2 } },
  Side: {
    // Room for one substitute in each position, though a side can have more.
    lines: { size: 2 * MAX_TEAM_SIZE },
    lineUp: { size: MAX_TEAM_SIZE + 1 },
    scores,
    scoresWithHandicap: scores,
  },
  Line: { scores, preBowled: scores },
  GivenLine: { scores },
};

export const leagueResolvers: Resolvers = {
  League: {
    id: ({ league }) => league.id,
    version: ({ league }) => league.version,
    name: ({ league }) => league.name,
    voided: ({ league }) => league.voided,
    carriedThrough: ({ league }) => league.carriedThrough ?? null,
    rules: ({ league }) => league.rules,
    teams: ({ league }) => league.teams,
    lanes: ({ league }) => league.lanes,
    weeks: (season) => season.league.weeks.map((week) => ({ season, week })),
    nights: nightsByDate,
    adjustments: ({ league }) => league.weeks.flatMap(adjustmentsIn),
    week(season, { number }) {
      const week = season.league.weeks[number - 1];
      return week ? resultsFor(season, week) : null;
    },
    preview: (season, { week, team, lines }) =>
      recapIf(season, week, team, readLines(lines)) ?? null,
    latestWeek: (season) => latestWeekOf(season) ?? null,
    currentWeek: (season) => currentWeekOf(season) ?? null,
    standings(season, { fromWeek, throughWeek }) {
      const through = throughWeek ?? Infinity;
      return standingsOver(season.league, resultsThrough(season, through), fromWeek ?? 1, through);
    },
    members: (season, { throughWeek, former }) =>
      membersOver(season.league, resultsThrough(season, throughWeek ?? Infinity), !!former),
  },

  Points: { absenteesFollowTeam: (points) => points.absenteesFollowTeam ?? false },

  LeagueTeam: { lastWeek: ({ lastWeek }) => (lastWeek < MAX_WEEKS ? lastWeek : null) },

  Member: {
    carriedGames: ({ carried }) => carried?.games ?? 0,
    carriedPins: ({ carried }) => carried?.pins ?? 0,
  },

  Week: {
    number: ({ week }) => week.number,
    date: ({ week }) => week.date,
    positionWeek: ({ week }) => week.positionWeek,
    followsStandings: ({ season, week }) => !fixedPairingsOf(season, week),
    matches: ({ season, week }) =>
      pairingsFor(season, week).map(({ teams, lanes }) => ({ season, week, teams, lanes })),
    idle({ season, week }) {
      const paired = fixedPairingsOf(season, week)?.flatMap(({ teams }) => teams);
      return teamsInWeek(season.league, week.number).filter(
        (team) => paired?.includes(team) === false,
      );
    },
  },

  Pairing: {
    date: (pairing) => dateOf(pairing.week, pairing),
    status: (pairing) => statusOfPairing(pairing.season, pairing.week, pairing),
  },

  WeekResults: {
    number: ({ week }) => week.number,
    date: ({ week }) => week.date,
    adjustments: ({ week }) => adjustmentsIn(week),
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

function adjustmentsIn({ number, adjustments }: Week): (Adjustment & { week: number })[] {
  return adjustments.map((adjustment) => ({ ...adjustment, week: number }));
}
