// What each change to the teams or the schedule does to a ledger. See ledger.ts.
import { range } from '../client.js';
import { inTwos, teamsIn } from './figures.js';
import { keyOf } from './nights.js';

export const FOR_GOOD = 60;

export const emptyWeek = () => ({
  byHand: false,
  forfeits: [],
  recaps: {},
  dates: {},
  lineUps: {},
  adjustments: {},
});

export const hasAny = (things) => Object.keys(things).length > 0;

/** A position week with none of these follows the standings. */
export const isFixed = ({ byHand, recaps, forfeits, dates }) =>
  byHand || [recaps, forfeits, dates].some(hasAny);

/** The pairings of the season's n-th ordinary week, from 0. */
export function drawn({ meetingsOf }, teams, nth, lanes) {
  const meetings = teams.length > 1 ? meetingsOf(teams.length, nth) : teams.map(() => [1]);
  const pairs = inTwos(lanes);
  const ordered =
    pairs.length < meetings.length ? meetings.toSorted((a, b) => b.length - a.length) : meetings;
  return ordered.map((places, at) => ({
    teams: places.map((place) => teams[place - 1]),
    lanes: pairs[at] ?? [],
  }));
}

function repair(week, pairings, { note }) {
  const keys = pairings.map(({ teams }) => keyOf(teams));
  for (const key of Object.keys(week.dates).filter((each) => !keys.includes(each))) {
    note('an own date is lost');
    delete week.dates[key];
  }
  week.pairings = pairings;
}

function goOut(week, team, { note }) {
  if (week.forfeits.includes(team)) note('a forfeit is lost');
  if (week.lineUps[team]) note('a line-up is lost');
  week.forfeits = week.forfeits.filter((each) => each !== team);
  delete week.lineUps[team];
}

function join(week, team, clerk) {
  if (!week.pairings) return;
  const byes = week.pairings.flatMap(({ teams }) => (teams.length === 1 ? teams : []));
  const free = byes.filter((bye) => !week.recaps[bye] && !week.forfeits.includes(bye));
  if (free.length < byes.length) clerk.note('a bye can’t be joined');
  clerk.note(['a team has a new bye', 'a team joins a bye'][free.length] ?? 'a choice of byes');
  const met = week.pairings.map(({ teams, lanes }) => ({
    teams: teams[0] === Math.min(...free) ? [teams[0], team] : teams,
    lanes,
  }));
  repair(week, free.length > 0 ? met : [...met, { teams: [team], lanes: [] }], clerk);
}

function leave(week, team, clerk) {
  goOut(week, team, clerk);
  if (!week.pairings) return;
  const its = week.pairings.find(({ teams }) => teams.includes(team));
  if (its && week.recaps[keyOf(its.teams)]) clerk.refuse('MATCH_BEGUN', 'leaving too early');
  const rest = week.pairings
    .map(({ teams, lanes }) => ({ teams: teams.filter((each) => each !== team), lanes }))
    .filter(({ teams }) => teams.length > 0);
  repair(week, rest, clerk);
}

export function addTeam(ledger, { team, firstWeek }, clerk) {
  if (!ledger.weeks[firstWeek - 1]) return clerk.refuse('BAD_USER_INPUT', 'no such week');
  const number = ledger.teams.push({ firstWeek, lastWeek: FOR_GOOD, roster: [] });
  setRoster(ledger, number, team.roster);
  for (const week of ledger.weeks.slice(firstWeek - 1)) join(week, number, clerk);
}

export function setRoster(ledger, team, roster) {
  ledger.teams[team - 1].roster = roster.map(({ name }) => (name === 'Vacant' ? null : name));
  for (const { name, average } of roster) if (average) ledger.entering[name] = average;
}

export function updateTeam(ledger, { team, roster, lastWeek }, clerk) {
  if (roster) return setRoster(ledger, team, roster);
  const { firstWeek, lastWeek: was } = ledger.teams[team - 1];
  if (lastWeek < firstWeek - 1) return clerk.refuse('BAD_USER_INPUT', 'leaving before joining');
  ledger.teams[team - 1].lastWeek = lastWeek;
  for (const week of ledger.weeks.slice(lastWeek, was)) leave(week, team, clerk);
  for (const week of ledger.weeks.slice(was, lastWeek)) {
    clerk.note('a team comes back');
    join(week, team, clerk);
  }
}

export function updateWeek(ledger, { week: number, date, matches, idle = [] }, clerk) {
  const week = ledger.weeks[number - 1];
  week.date = date ?? week.date;
  if (!matches) return;
  if (
    keyOf([...matches.flatMap(({ teams }) => teams), ...idle]) !== keyOf(teamsIn(ledger, number))
  ) {
    clerk.refuse('BAD_USER_INPUT', 'not each team once');
  }
  for (const { teams } of week.pairings ?? []) {
    const isOver = week.recaps[keyOf(teams)] || teams.every((team) => week.forfeits.includes(team));
    if (isOver && !matches.some((match) => keyOf(match.teams) === keyOf(teams))) {
      clerk.refuse('MATCH_BEGUN', 'parting teams that have met');
    }
  }
  if (idle.length > 0) clerk.note('a roll-off');
  for (const team of idle) goOut(week, team, clerk);
  repair(week, matches, clerk);
  week.byHand = true;
}

export function updateSchedule(ledger, { fromWeek, weeks, lanes = ledger.lanes }, clerk) {
  const { note, refuse } = clerk;
  if (fromWeek > ledger.weeks.length + 1) return refuse('BAD_USER_INPUT', 'a gap in the weeks');
  const dates = [ledger.weeks[fromWeek - 2], ...weeks].map((week) => week?.date ?? '');
  if (range(1, weeks.length).some((at) => dates[at] <= dates[at - 1])) {
    refuse('BAD_USER_INPUT', 'dates that don’t rise');
  }
  const old = ledger.weeks.splice(fromWeek - 1);
  for (const dropped of old.slice(weeks.length)) {
    note('a week is dropped');
    if (hasAny(dropped.recaps)) refuse('MATCH_BEGUN', 'dropping a week');
  }
  ledger.lanes = lanes;

  for (const [at, { date, positionWeek }] of weeks.entries()) {
    const was = old[at] ?? emptyWeek();
    if (hasAny(was.recaps) && was.positionWeek !== positionWeek) {
      refuse('MATCH_BEGUN', 'changing a week’s kind');
    }
    const reasons = ['recaps', 'forfeits', 'dates', 'lineUps'].filter((what) => hasAny(was[what]));
    if (was.byHand) reasons.push('hand');
    if (reasons.length === 1) note(`a week is kept for its ${reasons[0]}`);
    if (reasons.length > 0) {
      ledger.weeks.push({ ...was, date });
      continue;
    }
    const teams = teamsIn(ledger, fromWeek + at);
    if (
      lanes.length < teams.length - 1 ||
      (lanes.length < teams.length && teams.length % 2 === 0)
    ) {
      refuse('BAD_USER_INPUT', 'too few lanes');
    }
    if (lanes.length === teams.length - 1) note('a bye has no lanes');
    note(old[at] ? 'a week is drawn again' : 'a week is added');
    const nth = ledger.weeks.filter((week) => !week.positionWeek).length;
    const pairings = positionWeek ? null : drawn(clerk, teams, nth, lanes);
    ledger.weeks.push({ ...was, date, positionWeek, lanes, pairings });
  }
}
