// Changes to members, and taking over a season from another program.
import { keyOf, sameName } from '../game/names.js';
import { badInput } from '../rules/refusal.js';
import { repeatedIn } from '../rules/repeated.js';
import type { CarryIn, UpdateMember } from './commands.js';
import type { LeagueEvent, NewTeam, Signup } from './events.js';
import { describeTeam, memberOf, weekIn } from './league.js';
import { membersOver } from './members.js';
import { matchOf, resultsThrough } from './results.js';
import { weekOfSameMatch } from './same-match.js';
import type { Season } from './season.js';
import { isVacancy } from './vacancy.js';

export function updateMember(season: Season, command: UpdateMember): LeagueEvent {
  const { newName, average, division, carried } = command;
  // A vacancy can be given the name of whoever fills it, and nothing else.
  needAPerson(newName ?? command.name);
  const name = knownName(season, command.name);
  if (newName !== undefined && !sameName(name, newName)) {
    const week = weekOfSameMatch(season, [name, newName]);
    if (week) {
      throw badInput(
        `${name} and ${newName} are both in a match of week ${week.number}, so they can’t be one person.`,
      );
    }
  }
  return { type: 'MemberUpdated', name, newName, average, division, carried };
}

export function carryIn(season: Season, { week, adjustments, members }: CarryIn): LeagueEvent {
  const { league } = season;
  // Each of these refuses a week, or a team's match, that the league doesn't have.
  weekIn(league, week);
  for (const { team } of adjustments) matchOf(season, week, team);
  for (const { name } of members) needAPerson(name);
  const givenTwice = (whom: string): Error => badInput(`The figures for ${whom} are given twice.`);
  const adjustment = repeatedIn(adjustments, ({ team }) => team);
  if (adjustment) throw givenTwice(describeTeam(league, adjustment.team));
  const member = repeatedIn(members, ({ name }) => keyOf(name));
  if (member) throw givenTwice(member.name);
  return { type: 'SeasonCarriedIn', week, adjustments, members };
}

/** A new league's substitutes are people, each listed once and on no roster. */
export function needNewNames(substitutes: readonly Signup[], teams: readonly NewTeam[]): void {
  for (const { name } of substitutes) needAPerson(name);
  const rostered = teams.flatMap(({ roster }) => roster).filter(({ name }) => !isVacancy(name));
  const twice = repeatedIn([...rostered, ...substitutes], ({ name }) => keyOf(name));
  if (twice) throw badInput(`${twice.name} is listed twice among the rosters and substitutes.`);
}

/** A member's name as the league spells it. Refuses a name that the league doesn't know. */
function knownName(season: Season, name: string): string {
  const { league } = season;
  const { key } = memberOf(league, name);
  const member =
    league.members.get(key) ??
    membersOver(league, resultsThrough(season)).find((each) => each.key === key);
  if (!member) throw badInput(`No one called ${name} is on a roster or has bowled in this league.`);
  return member.name;
}

function needAPerson(name: string): void {
  if (isVacancy(name)) {
    throw badInput(`${name} stands for a vacancy, and can’t be a member’s name.`);
  }
}
