// A season on paper, through the pure folder alone.
import { createLeague, decideLeague } from '../../src/league/decide.js';
import { beginLeague, evolveLeague } from '../../src/league/evolve.js';
import { membersOver } from '../../src/league/members.js';
import { matchOf, resultsThrough } from '../../src/league/results.js';
import { standingsOver } from '../../src/league/standings.js';
import { RULES } from './given.js';
import { linesOf } from './league.js';

const USUAL = {
  ...RULES,
  gamesPerMatch: 3,
  gamesToEstablish: 3,
  blindPenalty: 10,
  vacancyScore: 120,
};
const POINTS = { teamGame: 1, teamSeries: 1, bowlerGame: 0, bowlerSeries: 0 };

/** Each roster gives its bowlers' entering averages by name, or null for none. */
export function seasonOf(rosters, { points, weeks = 4, positionWeeks = [], ...rules } = {}) {
  const teams = rosters.map((roster, at) => ({
    name: `Team ${at + 1}`,
    roster: Object.entries(roster).map(([name, average]) => ({
      name,
      average: average ?? undefined,
    })),
  }));
  const lanes = Array.from({ length: 2 * Math.ceil(teams.length / 2) }, (_, at) => `${at + 1}`);
  const created = createLeague({
    name: 'League',
    rules: {
      ...USUAL,
      teamSize: teams[0].roster.length,
      ...rules,
      points: { ...POINTS, ...points },
    },
    teams,
    schedule: { firstDate: '2026-01-06', weeks, lanes, everyDays: 7, skipDates: [], positionWeeks },
  });
  return { league: beginLeague('league', 1, created), games: new Map(), cacheKey: {} };
}

export function after(season, ...commands) {
  for (const command of commands) {
    for (const event of decideLeague(season, command)) {
      season = { ...season, league: evolveLeague(season.league, event, season.league.version + 1) };
    }
  }
  return season;
}

/** `sides` has, by team, each position's games, or all that its row says. */
export const record = (week, sides) => ({
  type: 'recordMatch',
  week,
  team: Number(Object.keys(sides)[0]),
  lines: linesOf(sides),
});
export const erase = (week, team) => ({ type: 'recordMatch', week, team, lines: [] });
export const forfeit = (week, team, forfeited = true) => ({
  type: 'forfeitMatch',
  week,
  team,
  forfeited,
});
export const updateMember = (name, changes) => ({ type: 'updateMember', name, ...changes });
export const updateTeam = (team, changes) => ({ type: 'updateTeam', team, ...changes });
export const updateWeek = (week, changes) => ({ type: 'updateWeek', week, ...changes });

export const matchIn = (season, week, team) => matchOf(season, week, team).match;
export const sideIn = (season, week, team) =>
  matchIn(season, week, team).sides.find((side) => side.team === team);
export const lineIn = (season, week, team, at = 0) => sideIn(season, week, team).lines[at];
export const standingsIn = (season) => standingsOver(season.league, resultsThrough(season));
export const membersIn = (season, through?) =>
  membersOver(season.league, resultsThrough(season, through));
export const memberIn = (season, name) => membersIn(season).find((each) => each.name === name);
