import { keyOf } from '../game/names.js';
import type { LeagueCreated, LeagueEvent, LeagueRules, Pairing, Signup } from './events.js';
import { memberOf, type League, type Member, type Week } from './league.js';

export function beginLeague(id: string, startPosition: number, event: LeagueCreated): League {
  const { name, rules, teams, lanes, weeks } = event;
  return {
    kind: 'league',
    id,
    version: 1,
    startPosition,
    name,
    rules,
    lanes,
    teams: teams.map((team, at) => ({
      number: at + 1,
      name: team.name,
      roster: namesOf(team.roster),
    })),
    weeks: weeks.map((week, at) => ({
      ...week,
      number: at + 1,
      positionWeek: week.pairings === null,
      forfeits: [],
      entered: [],
    })),
    members: signedUp(
      new Map(),
      teams.flatMap(({ roster }) => roster),
    ),
    renames: [],
  };
}

/** The league after one more event, which stands `at` a position in the log. */
export function evolveLeague(league: League, event: LeagueEvent, at: number): League {
  return { ...league, version: league.version + 1, ...effectOf(event, league, at) };
}

function effectOf(event: LeagueEvent, league: League, at: number): Partial<League> {
  switch (event.type) {
    case 'LeagueUpdated': {
      const { name = league.name, rules = league.rules } = event;
      // A match whose games were all abandoned can't be taken up again in another shape.
      const retired = (week: Week): Week => ({ ...week, entered: [] });
      return {
        name,
        rules,
        ...(changedShape(league.rules, rules) && { weeks: league.weeks.map(retired) }),
      };
    }
    case 'TeamUpdated': {
      const { name, roster } = event;
      const changes = { ...(name && { name }), ...(roster && { roster: namesOf(roster) }) };
      return {
        teams: league.teams.map((team) =>
          team.number === event.team ? { ...team, ...changes } : team,
        ),
        members: signedUp(league.members, roster ?? []),
      };
    }
    case 'MemberUpdated':
      return memberUpdated(league, event, at);
    case 'WeekUpdated':
      return inWeek(league, event.week, (week) => {
        const { date = week.date, pairings = week.pairings } = event;
        const entered = week.entered.filter((each) =>
          pairings?.some((other) => sameTeams(each, other)),
        );
        return { date, pairings, entered };
      });
    case 'MatchEntered': {
      const { teams, seriesId, games } = event;
      const handicaps = event.handicaps.map((given) => ({ ...given, at }));
      const match = { teams, seriesId, games, handicaps, at, teamsThen: league.teams };
      return {
        members: signedUp(league.members, event.signups),
        ...inWeek(league, event.week, ({ entered }) => ({
          entered: [...entered.filter((each) => !sameTeams(each, event)), match],
        })),
      };
    }
    case 'MatchErased':
      return inWeek(league, event.week, ({ entered }) => ({
        entered: entered.filter((each) => !sameTeams(each, event)),
      }));
    case 'MatchReopened':
      return inWeek(league, event.week, ({ entered }) => ({
        entered: entered.map((each) =>
          sameTeams(each, event) ? { ...each, wasComplete: true } : each,
        ),
      }));
    case 'ForfeitSet':
      return inWeek(league, event.week, ({ forfeits }) => ({
        forfeits: [
          ...forfeits.filter((team) => team !== event.team),
          ...(event.forfeited ? [event.team] : []),
        ],
      }));
    case 'HandicapSet':
      return inWeek(league, event.week, ({ entered }) => ({
        entered: entered.map((match) =>
          match.teams.includes(event.given.team)
            ? { ...match, handicaps: [...match.handicaps, { ...event.given, at }] }
            : match,
        ),
      }));
  }
}

/** The first of the rules that are fixed once a match has begun, if one differs. */
export function changedShape(old: LeagueRules, rules: LeagueRules): string | undefined {
  const fixed = ['teamSize', 'gamesPerMatch', 'scoring', 'noTap'] as const;
  return fixed.find((rule) => old[rule] !== rules[rule]);
}

export function sameTeams(a: Pick<Pairing, 'teams'>, b: Pick<Pairing, 'teams'>): boolean {
  return a.teams.length === b.teams.length && a.teams.every((team) => b.teams.includes(team));
}

function inWeek(
  league: League,
  number: number,
  change: (week: Week) => Partial<Week>,
): Partial<League> {
  return {
    weeks: league.weeks.map((week) =>
      week.number === number ? { ...week, ...change(week) } : week,
    ),
  };
}

/** In a merge, the member who had the new name keeps their average and their place on a roster. */
function memberUpdated(
  league: League,
  event: Signup & { newName?: string },
  at: number,
): Partial<League> {
  const old = memberOf(league, event.name);
  const name = event.newName ?? event.name;
  const { key, enteringAverage } = memberOf(league, name);
  const members = new Map(league.members);
  members.delete(old.key);
  members.set(key, {
    key,
    name,
    enteringAverage: event.average ?? enteringAverage ?? old.enteringAverage,
  });

  if (event.newName === undefined) return { members };

  const hasAPlace =
    key !== old.key &&
    league.teams.some(({ roster }) => roster.some((each) => keyOf(each) === key));
  const teams = league.teams.map((team) => ({
    ...team,
    roster: team.roster.flatMap((each) => (keyOf(each) !== old.key ? each : hasAPlace ? [] : name)),
  }));
  return { members, teams, renames: [...league.renames, { from: old.key, to: name, at }] };
}

function signedUp(old: League['members'], signups: readonly Signup[]): League['members'] {
  if (signups.length === 0) return old;
  const members = new Map<string, Member>(old);
  for (const { name, average } of signups) {
    const key = keyOf(name);
    members.set(key, {
      key,
      name,
      enteringAverage: average ?? members.get(key)?.enteringAverage ?? null,
    });
  }
  return members;
}

function namesOf(roster: readonly Signup[]): string[] {
  return roster.map(({ name }) => name);
}
