// Teams that join, change or leave.
import { keyOf } from '../game/names.js';
import { badInput } from '../rules/refusal.js';
import { bowledIn } from './bowled.js';
import type { AddTeam, UpdateTeam } from './commands.js';
import { matchBegun } from './decide-match.js';
import type { LeagueEvent, Pairing, WeekPairings } from './events.js';
import { evolveLeague } from './evolve.js';
import {
  describeTeam,
  MAX_TEAMS,
  MAX_WEEKS,
  teamIn,
  weekIn,
  type League,
  type Team,
  type Week,
} from './league.js';
import { begunIn } from './pairings.js';
import type { Season } from './season.js';
import { isVacancy } from './vacancy.js';

export function addTeam(season: Season, { team, firstWeek }: AddTeam): LeagueEvent {
  const { league } = season;
  if (league.teams.length >= MAX_TEAMS) throw badInput(`A league has at most ${MAX_TEAMS} teams.`);
  const later = league.weeks.slice(weekIn(league, firstWeek).number - 1);
  const weeks = pairingsWithTeam(season, league.teams.length + 1, later);
  return withDistinctNames(league, { type: 'TeamAdded', ...team, firstWeek, weeks });
}

export function updateTeam(
  season: Season,
  { team, name, roster, lastWeek }: UpdateTeam,
): LeagueEvent {
  const { league } = season;
  const old = teamIn(league, team);
  const weeks = lastWeek === undefined ? undefined : pairingsForLastWeek(season, old, lastWeek);
  return withDistinctNames(league, { type: 'TeamUpdated', team, name, roster, lastWeek, weeks });
}

function pairingsForLastWeek(season: Season, team: Team, lastWeek: number): WeekPairings[] {
  const { league } = season;
  if (lastWeek < team.firstWeek - 1) {
    throw badInput(
      `Week ${lastWeek} can’t be the last of ${describeTeam(league, team.number)}, which joined in week ${team.firstWeek}.`,
    );
  }
  if (lastWeek >= team.firstWeek && lastWeek !== MAX_WEEKS) weekIn(league, lastWeek);
  return lastWeek > team.lastWeek
    ? pairingsWithTeam(season, team.number, league.weeks.slice(team.lastWeek, lastWeek))
    : pairingsWithoutTeam(season, team.number, league.weeks.slice(lastWeek, team.lastWeek));
}

/** A team that joins meets the lowest-numbered team whose bye hasn't begun, or else has a bye itself. */
function pairingsWithTeam(season: Season, team: number, weeks: readonly Week[]): WeekPairings[] {
  return changePairings(weeks, (pairings, week) => {
    const [bye] = pairings
      .filter(
        (each) => each.teams.length === 1 && bowledIn(season, week, each).status === 'SCHEDULED',
      )
      .sort((a, b) => Math.min(...a.teams) - Math.min(...b.teams));
    if (!bye) return [...pairings, { teams: [team], lanes: [] }];
    return pairings.map((each) => (each === bye ? { ...bye, teams: [...bye.teams, team] } : each));
  });
}

function pairingsWithoutTeam(season: Season, team: number, weeks: readonly Week[]): WeekPairings[] {
  return changePairings(weeks, (pairings, week) => {
    if (begunIn(season, week).some(({ teams }) => teams.includes(team))) {
      throw matchBegun(
        season.league,
        week.number,
        team,
        'has begun, so they can’t leave before it',
      );
    }
    return pairings
      .map(({ teams, lanes }) => ({ teams: teams.filter((each) => each !== team), lanes }))
      .filter(({ teams }) => teams.length > 0);
  });
}

/** A position week with no pairings yet is passed over, since it will pair whichever teams it has. */
function changePairings(
  weeks: readonly Week[],
  change: (pairings: readonly Pairing[], week: Week) => Pairing[],
): WeekPairings[] {
  return weeks.flatMap((week) =>
    week.pairings ? { week: week.number, pairings: change(week.pairings, week) } : [],
  );
}

function withDistinctNames(league: League, event: LeagueEvent): LeagueEvent {
  needDistinctNames(evolveLeague(league, event, Infinity));
  return event;
}

export function needDistinctNames(league: League): void {
  const teamsByName = new Map<string, number>();
  const teamsByMember = new Map<string, number>();
  for (const { number, name, roster } of league.teams) {
    const twin = teamsByName.get(keyOf(name));
    if (twin) throw badInput(`Teams ${twin} and ${number} are both called ${name}.`);
    teamsByName.set(keyOf(name), number);
    for (const member of roster.filter((each) => !isVacancy(each))) {
      const other = teamsByMember.get(keyOf(member));
      if (other) {
        const also = other === number ? 'twice' : `and of ${describeTeam(league, other)}`;
        throw badInput(`${member} is on the roster of ${describeTeam(league, number)} ${also}.`);
      }
      teamsByMember.set(keyOf(member), number);
    }
  }
}
