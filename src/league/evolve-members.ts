// What a league's events do to its members.
import { keyOf } from '../game/names.js';
import { addedUp } from './averages.js';
import type { CarriedMember, MemberUpdated, Pinfall, Signup } from './events.js';
import { memberOf, newMember, type League, type Member, type Team } from './league.js';

type Members = League['members'];

/** In a merge, the member who had the new name keeps their average, division and place on a roster. */
export function afterMemberUpdate(
  league: League,
  event: MemberUpdated,
  at: number,
): Partial<League> {
  const old = memberOf(league, event.name);
  const name = event.newName ?? event.name;
  const other = memberOf(league, name);
  const { key } = other;
  const {
    average = other.enteringAverage ?? old.enteringAverage,
    division = other.division ?? old.division,
    carried = key === old.key ? old.carried : addedUp(old.carried, other.carried),
  } = event;
  const members = new Map(league.members);
  members.delete(old.key);
  members.set(key, {
    key,
    name,
    enteringAverage: average,
    division,
    carried: unlessNoGames(carried),
    listed: other.listed ?? old.listed,
  });

  if (event.newName === undefined) return { members };

  return {
    members,
    teams: renameOnRoster(league.teams, old.key, name),
    renames: [...league.renames, { from: old.key, to: name, at }],
  };
}

/** If the new name is on a roster already, the old one is only taken off. */
function renameOnRoster(teams: readonly Team[], oldKey: string, newName: string): Team[] {
  const placeOn = ({ roster }: Team, key: string): number =>
    roster.findIndex((name) => keyOf(name) === key);
  const newKey = keyOf(newName);
  const isOnARoster = newKey !== oldKey && teams.some((team) => placeOn(team, newKey) >= 0);
  // A vacancy may be in several places, and only the first is filled.
  const own = teams.find((team) => placeOn(team, oldKey) >= 0);
  return teams.map((team) => {
    if (team !== own) return team;
    const roster = [...team.roster];
    if (isOnARoster) roster.splice(placeOn(team, oldKey), 1);
    else roster[placeOn(team, oldKey)] = newName;
    return { ...team, roster };
  });
}

export function withSignups(old: Members, signups: readonly Signup[]): Members {
  return withEach(old, signups, (member, { name, average, division }) => ({
    ...member,
    name,
    enteringAverage: average ?? member.enteringAverage,
    division: division ?? member.division,
  }));
}

export function listedSubstitutes(substitutes: readonly Signup[]): Members {
  return withEach(withSignups(new Map(), substitutes), substitutes, (member) => ({
    ...member,
    listed: true,
  }));
}

export function withCarried(old: Members, carried: readonly CarriedMember[]): Members {
  return withEach(old, carried, (member, { games, pins }) => ({
    ...member,
    carried: unlessNoGames({ games, pins }),
  }));
}

function withEach<Given extends { readonly name: string }>(
  old: Members,
  given: readonly Given[],
  change: (member: Member, each: Given) => Member,
): Members {
  if (given.length === 0) return old;
  const members = new Map(old);
  for (const each of given) {
    const key = keyOf(each.name);
    members.set(key, change(members.get(key) ?? newMember(key, each.name), each));
  }
  return members;
}

function unlessNoGames(carried: Pinfall | undefined): Pinfall | undefined {
  return carried?.games ? carried : undefined;
}
