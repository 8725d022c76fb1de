// Changes to the weeks and their pairings.
import { badInput, inRange, Refusal } from '../rules/refusal.js';
import type { UpdateSchedule, UpdateWeek } from './commands.js';
import { matchBegun } from './decide-match.js';
import type { LeagueEvent, Pairing, RedrawnWeek } from './events.js';
import {
  describeTeam,
  isInLeague,
  MAX_WEEKS,
  teamIn,
  teamsInWeek,
  weekIn,
  type League,
  type Week,
} from './league.js';
import { begunIn, isSettled, sameTeams } from './pairings.js';
import { resultsFor } from './results.js';
import { drawWeek, laneCountsFor } from './schedule.js';
import type { Season } from './season.js';

export function updateSchedule(season: Season, command: UpdateSchedule): LeagueEvent {
  const { league } = season;
  const { fromWeek, lanes = league.lanes } = command;
  inRange('The first week to replace', fromWeek, 1, league.weeks.length + 1);
  const length = inRange('The number of weeks', fromWeek - 1 + command.weeks.length, 1, MAX_WEEKS);
  if (lanes.length % 2 === 1) throw badInput(`Lanes go in pairs, so ${lanes.length} won’t do.`);
  needRisingDates(league, command);
  for (const week of league.weeks.slice(length)) needUnbegun(season, week, 'be dropped');

  let ordinary = league.weeks.slice(0, fromWeek - 1).filter((week) => !week.positionWeek).length;
  const weeks = command.weeks.map((asked, at) => {
    const number = fromWeek + at;
    const week = planWeek(season, number, asked, ordinary, lanes);
    const isKept = week.pairings === undefined;
    const isPositionWeek = isKept ? weekIn(league, number).positionWeek : asked.positionWeek;
    if (!isPositionWeek) ordinary++;
    return week;
  });
  return { type: 'ScheduleUpdated', fromWeek, lanes, weeks };
}

/** A week is set by hand, kept as it is, or drawn as the one that comes after so many ordinary weeks. */
function planWeek(
  season: Season,
  number: number,
  { date, positionWeek, keepPairings, pairings }: UpdateSchedule['weeks'][number],
  ordinaryWeeks: number,
  lanes: readonly string[],
): RedrawnWeek {
  const { league } = season;
  const old = league.weeks[number - 1];
  if (keepPairings && !old) throw badInput(`Week ${number} is new, and has no pairings to keep.`);
  const teams = teamsInWeek(league, number);
  if (pairings) {
    if (old || positionWeek) {
      throw badInput(
        `Week ${number} can’t be given matches: only an ordinary week that is added can.`,
      );
    }
    const paired = pairings.flatMap((pairing) => pairing.teams);
    const idle = teams.filter((team) => !paired.includes(team));
    needEachTeamOnce(league, number, [...paired, ...idle]);
    return { date, pairings, setByHand: true };
  }
  if (keepPairings) return { date };
  if (old && (isSettled(season, old) || old.lineUps.length > 0)) {
    if (old.positionWeek !== positionWeek) needUnbegun(season, old, 'change its kind');
    return { date };
  }
  const [least] = laneCountsFor(teams.length);
  if (lanes.length < least) {
    throw badInput(
      `Week ${number} has ${teams.length} teams, which need ${least} lanes, not ${lanes.length}.`,
    );
  }
  return { date, pairings: positionWeek ? null : drawWeek(teams, ordinaryWeeks, lanes) };
}

function needRisingDates(league: League, { fromWeek, weeks }: UpdateSchedule): void {
  let before = { number: fromWeek - 1, date: league.weeks[fromWeek - 2]?.date ?? '' };
  for (const [at, { date, keepPairings }] of weeks.entries()) {
    if (keepPairings) continue;
    const number = fromWeek + at;
    if (date <= before.date) {
      throw badInput(
        `Week ${number}, on ${date}, must come after week ${before.number}, on ${before.date}.`,
      );
    }
    before = { number, date };
  }
}

function needUnbegun(season: Season, week: Week, toDo: string): void {
  if (begunIn(season, week).length === 0) return;
  throw new Refusal(
    'MATCH_BEGUN',
    `A match of week ${week.number} has begun, so the week can’t ${toDo}.`,
  );
}

export function updateWeek(season: Season, command: UpdateWeek): LeagueEvent {
  const { date, pairings, idle = [] } = command;
  const week = weekIn(season.league, command.week);
  if (pairings) {
    needEachTeamOnce(season.league, week.number, [
      ...pairings.flatMap(({ teams }) => teams),
      ...idle,
    ]);
    needBegunToStay(season, week, pairings);
  }
  return { type: 'WeekUpdated', week: week.number, date, pairings };
}

function needEachTeamOnce(league: League, week: number, listed: readonly number[]): void {
  const stranger = listed.find((team) => !isInLeague(teamIn(league, team), week));
  if (stranger) {
    throw badInput(`In week ${week}, ${describeTeam(league, stranger)} isn’t in the league.`);
  }
  for (const team of teamsInWeek(league, week)) {
    const times = listed.filter((each) => each === team).length;
    if (times === 1) continue;
    throw badInput(
      `Week ${week} must have ${describeTeam(league, team)} once, not ${times} times.`,
    );
  }
}

function needBegunToStay(season: Season, week: Week, pairings: readonly Pairing[]): void {
  const lost = resultsFor(season, week).matches.find(
    (match) => match.status !== 'SCHEDULED' && !pairings.some((each) => sameTeams(each, match)),
  );
  if (!lost) return;
  const team = Math.min(...lost.teams);
  throw matchBegun(season.league, week.number, team, 'has begun, so its pairing must stay');
}
