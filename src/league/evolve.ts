import type { LeagueCreated, LeagueEvent, LeagueRules, NewTeam, WeekPairings } from './events.js';
import {
  listedSubstitutes,
  afterMemberUpdate,
  withSignups,
  withCarried,
} from './evolve-members.js';
import {
  evolveWeek,
  newWeek,
  redrawWeek,
  withAdjustment,
  withPairings,
  withoutTeam,
} from './evolve-week.js';
import { MAX_WEEKS, type League, type Team, type Week } from './league.js';
import type { Season } from './season.js';

export function beginLeague(id: string, startPosition: number, event: LeagueCreated): League {
  const { name, rules, teams, substitutes = [], lanes, weeks } = event;
  return {
    kind: 'league',
    id,
    version: 1,
    startPosition,
    name,
    voided: false,
    rules,
    lanes,
    teams: teams.map((team, at) => newTeam(team, at + 1, 1)),
    weeks: weeks.map((week, at) => newWeek(week, at + 1, lanes)),
    members: withSignups(
      listedSubstitutes(substitutes),
      teams.flatMap(({ roster }) => roster),
    ),
    renames: [],
  };
}

/** The league after one more event, which stands `at` a position in the log. */
export function evolveLeague(league: League, event: LeagueEvent, at: number): League {
  return { ...league, version: league.version + 1, ...effectOf(event, league, at) };
}

/** The season as it would be after events that have no place in the log yet. */
export function withEvents(season: Season, events: readonly LeagueEvent[]): Season {
  const league = events.reduce((now, event) => evolveLeague(now, event, Infinity), season.league);
  return events.length > 0 ? { ...season, league } : season;
}

function effectOf(event: LeagueEvent, league: League, at: number): Partial<League> {
  const inWeek = (number: number, change: (week: Week) => Week): Week[] =>
    league.weeks.map((week) => (week.number === number ? change(week) : week));

  switch (event.type) {
    case 'LeagueUpdated': {
      const { name = league.name, rules = league.rules, voided = league.voided } = event;
      // A fixed rule changes only while no match has begun. Abandoned matches are then forgotten,
      // and so are line-ups that no longer fit.
      const { teamSize, gamesPerMatch } = league.rules;
      const fits = rules.teamSize === teamSize && rules.gamesPerMatch === gamesPerMatch;
      const retired = (week: Week): Week => ({
        ...week,
        entered: [],
        lineUps: fits ? week.lineUps : [],
      });
      const weeks = changedFixedRule(league.rules, rules)
        ? league.weeks.map(retired)
        : league.weeks;
      return { name, rules, voided, weeks };
    }
    case 'TeamAdded':
      return {
        teams: [...league.teams, newTeam(event, league.teams.length + 1, event.firstWeek)],
        members: withSignups(league.members, event.roster),
        weeks: withNewPairings(league.weeks, event),
      };
    case 'TeamUpdated': {
      const { team: number, name, roster, lastWeek } = event;
      const changed = (team: Team): Team => ({
        ...team,
        name: name ?? team.name,
        roster: roster?.map((each) => each.name) ?? team.roster,
        lastWeek: lastWeek ?? team.lastWeek,
      });
      return {
        teams: league.teams.map((team) => (team.number === number ? changed(team) : team)),
        members: withSignups(league.members, roster ?? []),
        weeks: withNewPairings(league.weeks, event).map((week) =>
          week.number > (lastWeek ?? Infinity) ? withoutTeam(week, number) : week,
        ),
      };
    }
    case 'MemberUpdated':
      return afterMemberUpdate(league, event, at);
    case 'SeasonCarriedIn':
      return {
        carriedThrough: event.week,
        members: withCarried(league.members, event.members),
        weeks: inWeek(event.week, (week) => event.adjustments.reduce(withAdjustment, week)),
      };
    case 'ScheduleUpdated': {
      const { fromWeek, lanes } = event;
      const later = event.weeks.map((planned, index) =>
        redrawWeek(league.weeks[fromWeek - 1 + index], planned, fromWeek + index, lanes),
      );
      return { lanes, weeks: [...league.weeks.slice(0, fromWeek - 1), ...later] };
    }
    case 'WeekUpdated':
    case 'PairingsFrozen':
    case 'MatchDated':
    case 'LineUpSet':
    case 'MatchEntered':
    case 'MatchErased':
    case 'MatchReopened':
    case 'ForfeitSet':
    case 'HandicapSet':
    case 'StandingAdjusted':
      return {
        members: withSignups(league.members, 'signups' in event ? event.signups : []),
        weeks: inWeek(event.week, (week) => evolveWeek(week, event, league.teams, at)),
      };
  }
}

/** The first of the rules that are fixed once a match has begun, if one differs. */
export function changedFixedRule(old: LeagueRules, rules: LeagueRules): string | undefined {
  const fixed = ['teamSize', 'gamesPerMatch', 'scoring', 'noTap'] as const;
  return fixed.find((rule) => old[rule] !== rules[rule]);
}

function newTeam({ name, roster }: NewTeam, number: number, firstWeek: number): Team {
  return { number, name, roster: roster.map((each) => each.name), firstWeek, lastWeek: MAX_WEEKS };
}

function withNewPairings(
  weeks: readonly Week[],
  event: { weeks?: readonly WeekPairings[] },
): Week[] {
  return weeks.map((week) => {
    const changed = event.weeks?.find((each) => each.week === week.number);
    return changed ? withPairings(week, changed.pairings) : week;
  });
}
