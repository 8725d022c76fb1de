import { readDate } from '../../game/date.js';
import { readName, readTeamName } from '../../game/names.js';
import type { CreateLeague, LeagueCommand } from '../../league/commands.js';
import { badInput } from '../../rules/refusal.js';
import type { Changers } from '../access.js';
import { ifGiven, readId } from '../arguments.js';
import type { MutationField, Mutations } from '../fields.js';
import { readAverage } from '../game/arguments.js';
import { changingAGame } from '../game/mutations.js';
import type { ResolversTypes } from '../generated.js';
import { submit, type Safeguards } from '../submit.js';
import {
  readLanes,
  readLeagueName,
  readLeagueRules,
  readMatchAddress,
  readPairings,
  readRoster,
  readLines,
  readRuleChanges,
  readSchedule,
  readTeams,
  within,
} from './arguments.js';

export const leagueMutations = {
  createLeague: changingALeague('the desk', (args) => ({
    type: 'createLeague',
    name: readLeagueName(args.name),
    rules: readLeagueRules(args.rules),
    teams: readTeams(args.teams),
    schedule: readSchedule(args.schedule),
  })),

  updateLeague: changingALeague('its keys', ({ leagueId, name, rules }) => ({
    type: 'updateLeague',
    leagueId: readId(leagueId),
    ...needOne({ name: ifGiven(name, readLeagueName), rules: ifGiven(rules, readRuleChanges) }),
  })),

  updateTeam: changingALeague('its keys', ({ leagueId, team, name, roster }) => ({
    type: 'updateTeam',
    leagueId: readId(leagueId),
    team,
    ...within(`Team ${team}`, () =>
      needOne({ name: ifGiven(name, readTeamName), roster: ifGiven(roster, readRoster) }),
    ),
  })),

  updateMember: changingALeague('its keys', ({ leagueId, name, newName, average }) => ({
    type: 'updateMember',
    leagueId: readId(leagueId),
    name: readName(name),
    ...needOne({ newName: ifGiven(newName, readName), average: ifGiven(average, readAverage) }),
  })),

  updateWeek: changingALeague('its keys', ({ leagueId, week, date, matches }) =>
    within(`Week ${week}`, () => {
      needOne({ date, matches });
      const changes = { date: ifGiven(date, readDate), pairings: ifGiven(matches, readPairings) };
      return { type: 'updateWeek', leagueId: readId(leagueId), week, ...changes };
    }),
  ),

  startMatch: changingAGame('its keys', (args) => ({
    type: 'startMatch',
    ...readMatchAddress(args),
    lines: readLines(args.lines ?? []),
    lanes: ifGiven(args.lanes, (lanes) => readLanes(lanes, 2)),
    warmUp: args.warmUp || undefined,
  })),

  recordMatch: changingALeague('its keys', (args) => ({
    type: 'recordMatch',
    ...readMatchAddress(args),
    lines: readLines(args.lines),
  })),

  forfeitMatch: changingALeague('its keys', (args) => ({
    type: 'forfeitMatch',
    ...readMatchAddress(args),
    forfeited: args.forfeited,
  })),
} satisfies Partial<Mutations>;

/** A mutation that makes one command, and answers with the league as it is then. */
function changingALeague<Args extends Safeguards>(
  changers: Changers,
  commandFor: (args: Args) => CreateLeague | LeagueCommand,
): MutationField<Args, ResolversTypes['LeaguePayload']> {
  return {
    changers,
    weight: 1000,
    async resolve(args, context, author) {
      const outcome = await submit(commandFor(args), args, context, author);
      const { streamId } = outcome.replayed ? outcome.entry : outcome.step.entry;
      return {
        league: await context.lookUps.needSeason(streamId ?? ''),
        replayed: outcome.replayed,
      };
    },
  };
}

function needOne<Changes extends object>(changes: Changes): Changes {
  if (Object.values(changes).some((value) => value != null)) return changes;
  throw badInput(`Say what to change: ${Object.keys(changes).join(' or ')}.`);
}
