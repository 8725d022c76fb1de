import type { Scope } from '../game/events.js';
import { keyOf } from '../game/names.js';
import { badInput, Refusal } from '../rules/refusal.js';
import type { CreateLeague, LeagueCommand, MatchAddress, GivenLine } from './commands.js';
import type { LeagueCreated, LeagueEvent, LeagueRules, Pairing } from './events.js';
import { beginLeague, changedShape, evolveLeague, sameTeams } from './evolve.js';
import {
  describeTeam,
  enteredFor,
  memberOf,
  teamIn,
  weekIn,
  type League,
  type Week,
} from './league.js';
import { membersOver } from './members.js';
import { latestWeekOf, matchOf, resultsThrough, type WeekResults } from './results.js';
import { recordedLines } from './given-lines.js';
import { withChanges } from './rules.js';
import { drawSchedule } from './schedule.js';
import type { Season } from './season.js';

const MAX_VERSIONS = 20_000;

export function createLeague({ name, rules, teams, schedule }: CreateLeague): LeagueCreated {
  const { lanes } = schedule;
  const needed = 2 * Math.ceil(teams.length / 2);
  if (lanes.length !== needed) {
    throw badInput(
      `${teams.length} teams need ${needed} lanes, two for each match or bye, not ${lanes.length}.`,
    );
  }
  const weeks = drawSchedule(teams.length, schedule);
  const event = { type: 'LeagueCreated', name, rules, teams, lanes, weeks } as const;
  needDistinctNames(beginLeague('', 0, event));
  return event;
}

/** What a command does to a league, or a refusal. */
export function decideLeague(season: Season, command: LeagueCommand): LeagueEvent[] {
  const { league } = season;
  switch (command.type) {
    case 'updateLeague': {
      const rules = command.rules && withChanges(league.rules, command.rules);
      if (rules) needSameShape(season, rules);
      return [{ type: 'LeagueUpdated', name: command.name, rules }];
    }
    case 'updateTeam': {
      const { name, roster } = command;
      const event = {
        type: 'TeamUpdated',
        team: teamIn(league, command.team).number,
        name,
        roster,
      } as const;
      needDistinctNames(evolveLeague(league, event, Infinity));
      return [event];
    }
    case 'updateMember': {
      const { newName, average } = command;
      return [{ type: 'MemberUpdated', name: knownName(season, command.name), newName, average }];
    }
    case 'updateWeek': {
      const { date, pairings } = command;
      const week = weekIn(league, command.week).number;
      if (pairings) needPairings(season, week, pairings);
      return [{ type: 'WeekUpdated', week, date, pairings }];
    }
    case 'forfeitMatch':
      return forfeitMatch(season, command, command.forfeited);
    case 'recordMatch':
      return recordMatch(season, command, command.lines);
  }
}

function forfeitMatch(
  season: Season,
  { week, team }: MatchAddress,
  forfeited: boolean,
): LeagueEvent[] {
  const { match, ...results } = matchOf(season, week, team);
  const isLeftOut =
    match.entered && match.sides.some((side) => side.team === team && side.lines.length === 0);
  if (isLeftOut && !forfeited) {
    const advice = 'Record it again with their scores, or void its games, first';
    throw matchBegun(season.league, week, team, `began without them. ${advice}`);
  }
  const set = { type: 'ForfeitSet', week, team, forfeited } as const;
  // Otherwise its abandoned series could be taken up again, still without them.
  if (!forfeited && !match.entered && wasStartedWithout(season, results.week, team)) {
    return [{ type: 'MatchErased', week, teams: match.teams }, set];
  }
  return [...freezePairings(results), set];
}

function wasStartedWithout({ games }: Season, week: Week, team: number): boolean {
  const first = games
    .get(week.number)
    ?.find(({ gameId }) => gameId === enteredFor(week, team)?.seriesId);
  return !!first && !first.slots.some((slot) => slot.team === team);
}

function recordMatch(
  season: Season,
  address: MatchAddress,
  lines: readonly GivenLine[],
): LeagueEvent[] {
  const { league } = season;
  const { match, ...results } = matchOf(season, address.week, address.team);
  const [week, teams] = [address.week, match.teams];
  if (match.games.length > 0) {
    throw matchBegun(
      league,
      week,
      address.team,
      'has games on the lanes. Correct those, or void them first',
    );
  }
  if (lines.length === 0) return [{ type: 'MatchErased', week, teams }];
  const entries = recordedLines(league, results.week, teams, lines);
  return [
    ...freezePairings(results),
    { type: 'MatchEntered', week, teams, seriesId: null, ...entries },
  ];
}

/** A position week stops following the standings once anything is entered for it. */
export function freezePairings({ week, pairings }: WeekResults): LeagueEvent[] {
  return week.pairings ? [] : [{ type: 'WeekUpdated', week: week.number, pairings }];
}

export function matchBegun(league: League, week: number, team: number, what: string): Refusal {
  return new Refusal(
    'MATCH_BEGUN',
    `The week ${week} match of ${describeTeam(league, team)} ${what}.`,
  );
}

/** The desk always has room, so that it can put right what a key did. */
export function needRoomInLeague({ version }: League, scope: Scope): void {
  if (version < MAX_VERSIONS || scope === 'desk') return;
  const message = `This league has had ${MAX_VERSIONS} changes. Only the desk can make more.`;
  throw new Refusal('LIMIT_EXCEEDED', message);
}

function needSameShape(season: Season, rules: LeagueRules): void {
  const rule = changedShape(season.league.rules, rules);
  const begun = rule && latestWeekOf(season);
  if (begun) {
    throw new Refusal('MATCH_BEGUN', `A match of week ${begun} has begun, so ${rule} is fixed.`);
  }
}

function needDistinctNames(league: League): void {
  const [teamsByName, teamsByMember] = [new Map<string, number>(), new Map<string, number>()];
  for (const { number, name, roster } of league.teams) {
    const twin = teamsByName.get(keyOf(name));
    if (twin) throw badInput(`Teams ${twin} and ${number} are both called ${name}.`);
    teamsByName.set(keyOf(name), number);
    for (const member of roster) {
      const other = teamsByMember.get(keyOf(member));
      const also = other && (other === number ? 'twice' : `and of ${describeTeam(league, other)}`);
      if (also) {
        throw badInput(`${member} is on the roster of ${describeTeam(league, number)} ${also}.`);
      }
      teamsByMember.set(keyOf(member), number);
    }
  }
}

/** As the league spells it. */
function knownName(season: Season, name: string): string {
  const { league } = season;
  const { key } = memberOf(league, name);
  const member =
    league.members.get(key) ??
    membersOver(league, resultsThrough(season)).find((each) => each.key === key);
  if (!member) throw badInput(`No one called ${name} is on a roster or has bowled in this league.`);
  return member.name;
}

function needPairings(season: Season, week: number, pairings: readonly Pairing[]): void {
  const { league } = season;
  const listed = pairings.flatMap(({ teams }) => teams).map((team) => teamIn(league, team).number);
  for (const { number } of league.teams) {
    const times = listed.filter((team) => team === number).length;
    if (times !== 1) {
      throw badInput(
        `Week ${week} must have ${describeTeam(league, number)} once, not ${times} times.`,
      );
    }
    const { match } = matchOf(season, week, number);
    if (match.status !== 'SCHEDULED' && !pairings.some((pairing) => sameTeams(pairing, match))) {
      throw matchBegun(league, week, number, 'has begun, so its pairing must stay');
    }
  }
}
