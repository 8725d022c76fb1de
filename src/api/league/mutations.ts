import { previewChange } from '../../centre/league-preview.js';
import { readDate } from '../../game/date.js';
import { readName, readTeamName } from '../../game/names.js';
import type { CreateLeague, LeagueCommand } from '../../league/commands.js';
import { MAX_TEAMS, MAX_WEEKS } from '../../league/league.js';
import { badInput, inRange } from '../../rules/refusal.js';
import { needCaller, type Changers } from '../access.js';
import { ifGiven, readId } from '../arguments.js';
import type { MutationField, Mutations } from '../fields.js';
import { readAverage } from '../game/arguments.js';
import { changingAGame } from '../game/mutations.js';
import type { ResolversTypes } from '../generated.js';
import { submit, type Safeguards } from '../submit.js';
import {
  readAdjustment,
  readCarried,
  readCarriedInputs,
  readDivision,
  readTeam,
  readMatchLanes,
  readLeagueName,
  readLeagueRules,
  readMatchAddress,
  readPairings,
  readRoster,
  readLines,
  readRuleChanges,
  readSchedule,
  readSubstitutes,
  readTeams,
  within,
} from './arguments.js';

export const leagueMutations = {
  createLeague: changingALeague('the desk', (args) => ({
    type: 'createLeague',
    name: readLeagueName(args.name),
    rules: readLeagueRules(args.rules),
    teams: readTeams(args.teams),
    substitutes: ifGiven(args.substitutes, readSubstitutes),
    schedule: readSchedule(args.schedule),
  })),

  updateLeague: changingALeague('its keys', ({ leagueId, name, rules, voided }) => ({
    type: 'updateLeague',
    leagueId: readId(leagueId),
    ...needOne({
      name: ifGiven(name, readLeagueName),
      rules: ifGiven(rules, readRuleChanges),
      voided: voided ?? undefined,
    }),
  })),

  addTeam: changingALeague('its keys', ({ leagueId, team, firstWeek }) => ({
    type: 'addTeam',
    leagueId: readId(leagueId),
    team: readTeam(team),
    firstWeek,
  })),

  updateTeam: changingALeague('its keys', ({ leagueId, team, name, roster, lastWeek }) => ({
    type: 'updateTeam',
    leagueId: readId(leagueId),
    team,
    ...within(`Team ${team}`, () =>
      needOne({
        name: ifGiven(name, readTeamName),
        roster: ifGiven(roster, readRoster),
        lastWeek: lastWeek ?? undefined,
      }),
    ),
  })),

  updateMember: changingALeague('its keys', (args) => {
    const { leagueId, name, newName, average, clearAverage, division, carried } = args;
    if (clearAverage && average != null) throw badInput('Give average or clearAverage, not both.');
    return {
      type: 'updateMember',
      leagueId: readId(leagueId),
      name: readName(name),
      ...needOne({
        newName: ifGiven(newName, readName),
        average: clearAverage ? null : ifGiven(average, readAverage),
        division: division?.trim() === '' ? null : ifGiven(division, readDivision),
        carried: ifGiven(carried, readCarried),
      }),
    };
  }),

  carryIn: changingALeague('its keys', ({ leagueId, week, standings, members }) => {
    inRange('The number of standings', standings.length, 0, MAX_TEAMS);
    if (standings.length + members.length === 0) {
      throw badInput('Give standings or members to carry in.');
    }
    const adjustments = standings.map(
      ({ team, won = 0, lost = 0, pins = 0, pinsWithHandicap = 0 }) =>
        within(`Team ${team}`, () =>
          readAdjustment({ team, won, lost, pins, pinsWithHandicap, note: 'Carried in' }),
        ),
    );
    return {
      type: 'carryIn',
      leagueId: readId(leagueId),
      week,
      adjustments,
      members: readCarriedInputs(members),
    };
  }),

  updateSchedule: changingALeague('its keys', ({ leagueId, fromWeek, weeks, lanes }) => {
    inRange('The number of weeks', weeks.length, 0, MAX_WEEKS);
    return {
      type: 'updateSchedule',
      leagueId: readId(leagueId),
      fromWeek,
      weeks: weeks.map(({ date, positionWeek = false, keepPairings, matches }) => ({
        date: readDate(date),
        positionWeek,
        keepPairings: keepPairings || undefined,
        pairings: ifGiven(matches, readPairings),
      })),
      lanes: ifGiven(lanes, (given) => readMatchLanes(given, MAX_TEAMS)),
    };
  }),

  updateWeek: changingALeague('its keys', ({ leagueId, week, date, matches, idle }) =>
    within(`Week ${week}`, () => {
      if (idle?.length && !matches) throw badInput('idle needs matches, for the teams that bowl.');
      inRange('The number of idle teams', idle?.length ?? 0, 0, MAX_TEAMS);
      needOne({ date: date ?? undefined, matches: matches ?? undefined });
      return {
        type: 'updateWeek',
        leagueId: readId(leagueId),
        week,
        date: ifGiven(date, readDate),
        pairings: ifGiven(matches, readPairings),
        idle: idle?.length ? idle : undefined,
      };
    }),
  ),

  adjustStanding: changingALeague('its keys', (args) => ({
    type: 'adjustStanding',
    leagueId: readId(args.leagueId),
    week: args.week,
    adjustment: readAdjustment(args),
  })),

  updateMatch: changingALeague('its keys', (args) => ({
    type: 'updateMatch',
    ...readMatchAddress(args),
    date: readDate(args.date),
  })),

  setLineUp: changingALeague('its keys', (args) => ({
    type: 'setLineUp',
    ...readMatchAddress(args),
    lines: readLines(args.lines),
  })),

  startMatch: changingAGame('its keys', (args) => ({
    type: 'startMatch',
    ...readMatchAddress(args),
    lines: readLines(args.lines ?? []),
    lanes: ifGiven(args.lanes, (lanes) => readMatchLanes(lanes, 2)),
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
function changingALeague<Args extends Safeguards & { readonly preview?: boolean | null }>(
  changers: Changers,
  commandFor: (args: Args) => CreateLeague | LeagueCommand,
): MutationField<Args, ResolversTypes['LeaguePayload']> {
  return {
    changers,
    weight: 1000,
    async resolve(args, context, author) {
      const command = commandFor(args);
      if (args.preview && command.type !== 'createLeague') {
        await context.centre.catchUp();
        // What has just been read may revoke the key.
        needCaller(context);
        const expected = { version: args.expectedVersion ?? undefined };
        return {
          league: await previewChange(command, author, expected, context.lookUps),
          replayed: false,
        };
      }
      const outcome = await submit(command, args, context, author);
      const { streamId } = outcome.replayed ? outcome.entry : outcome.step.entry;
      return {
        league: await context.lookUps.needSeason(streamId ?? ''),
        replayed: outcome.replayed,
      };
    },
  };
}

function needOne<Changes extends object>(changes: Changes): Changes {
  if (Object.values(changes).some((value) => value !== undefined)) return changes;
  throw badInput(`Say what to change: ${Object.keys(changes).join(' or ')}.`);
}
