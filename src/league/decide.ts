import type { Scope } from '../game/events.js';
import { badInput, Refusal } from '../rules/refusal.js';
import { latestWeekOf } from './calendar.js';
import type { CreateLeague, LeagueCommand, UpdateLeague } from './commands.js';
import {
  adjustStanding,
  forfeitMatch,
  recordMatch,
  setLineUp,
  updateMatch,
} from './decide-match.js';
import { carryIn, needNewNames, updateMember } from './decide-members.js';
import { updateSchedule, updateWeek } from './decide-schedule.js';
import { addTeam, needDistinctNames, updateTeam } from './decide-teams.js';
import type { LeagueCreated, LeagueEvent } from './events.js';
import { beginLeague, changedFixedRule } from './evolve.js';
import { needUnvoided, type League } from './league.js';
import { withChanges } from './rules.js';
import { drawSchedule, laneCountsFor } from './schedule.js';
import type { Season } from './season.js';

const MAX_VERSIONS = 20_000;

export function createLeague(command: CreateLeague): LeagueCreated {
  const { name, rules, teams, substitutes, schedule } = command;
  const { lanes } = schedule;
  const [least, most] = laneCountsFor(teams.length);
  if (lanes.length !== least && lanes.length !== most) {
    const bye = most > least ? `, or ${most} if the bye is to bowl` : '';
    throw badInput(
      `${teams.length} teams need ${least} lanes, two for each match${bye}, not ${lanes.length}.`,
    );
  }
  const weeks = drawSchedule(teams.length, schedule);
  const event = { type: 'LeagueCreated', name, rules, teams, substitutes, lanes, weeks } as const;
  needDistinctNames(beginLeague('', 0, event));
  needNewNames(substitutes ?? [], teams);
  return event;
}

/** What a command does to a league, or a refusal. */
export function decideLeague(season: Season, command: LeagueCommand): LeagueEvent[] {
  if (command.type === 'updateLeague') return [updateLeague(season, command)];
  needUnvoided(season.league);
  switch (command.type) {
    case 'addTeam':
      return [addTeam(season, command)];
    case 'updateTeam':
      return [updateTeam(season, command)];
    case 'updateMember':
      return [updateMember(season, command)];
    case 'carryIn':
      return [carryIn(season, command)];
    case 'updateSchedule':
      return [updateSchedule(season, command)];
    case 'updateWeek':
      return [updateWeek(season, command)];
    case 'updateMatch':
      return updateMatch(season, command, command.date);
    case 'setLineUp':
      return [setLineUp(season, command, command.lines)];
    case 'forfeitMatch':
      return forfeitMatch(season, command, command.forfeited);
    case 'recordMatch':
      return recordMatch(season, command, command.lines);
    case 'adjustStanding':
      return [adjustStanding(season, command)];
  }
}

/** The desk always has room, so that it can put right what a key did. */
export function needRoomInLeague({ version }: League, scope: Scope): void {
  if (version < MAX_VERSIONS || scope === 'desk') return;
  const message = `This league has had ${MAX_VERSIONS} changes. Only the desk can make more.`;
  throw new Refusal('LIMIT_EXCEEDED', message);
}

function updateLeague(season: Season, command: UpdateLeague): LeagueEvent {
  const { league, games } = season;
  const { name, voided } = command;
  const rules = command.rules && withChanges(league.rules, command.rules);
  // A voided league can be changed by the same command that brings it back.
  if ((name ?? rules) && voided !== false) needUnvoided(league);

  const playing = [...games.values()].flat().find(({ state }) => state === 'playing');
  if (voided && playing) {
    const message = `A game of week ${playing.week} is in progress. Finish or abandon it first.`;
    throw new Refusal('GAME_IN_PROGRESS', message);
  }
  const rule = rules && changedFixedRule(league.rules, rules);
  const begunWeek = rule && latestWeekOf(season);
  if (begunWeek) {
    throw new Refusal(
      'MATCH_BEGUN',
      `A match of week ${begunWeek} has begun, so ${rule} is fixed.`,
    );
  }
  return { type: 'LeagueUpdated', name, rules, voided };
}
