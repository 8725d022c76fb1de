// A secretary's ledger: what has been written down, and what each mutation does to it.
import { matchesOf } from './figures.js';
import { keyOf } from './nights.js';
import * as schedule from './schedule.js';

/** Before it has any weeks. Each roster gives entering averages by name. */
export function ledgerOf({ rules, rosters }) {
  const teams = rosters.map((roster) => ({
    firstWeek: 1,
    lastWeek: schedule.FOR_GOOD,
    roster: Object.keys(roster),
  }));
  return { rules, teams, entering: Object.assign({}, ...rosters), carried: {}, weeks: [] };
}

/** A change to one team's match. It fixes a position week's pairings, if it leaves a reason to. */
const toAMatch = (change) => (ledger, args, clerk) => {
  const week = ledger.weeks[args.week - 1];
  if (!week) return clerk.refuse('BAD_USER_INPUT', 'no such week');
  week.pairings ??= matchesOf(ledger)[args.week - 1].map(({ teams, lanes }) => ({ teams, lanes }));
  const teams = week.pairings.find((each) => each.teams.includes(args.team))?.teams;
  if (!teams) return clerk.refuse('BAD_USER_INPUT', 'a team with no match');
  change({ ledger, week, teams, key: keyOf(teams) }, args, clerk);
};

function recordMatch({ ledger, week, teams, key }, { lines }, { note, refuse }) {
  const before = week.recaps[key];
  if (before) note(lines.length > 0 ? 'a recap is entered again' : 'a recap is erased');
  if (lines.length === 0) return delete week.recaps[key];
  const sides = teams.map((team) => ({
    team,
    positions: lines
      .filter((line) => line.team === team)
      .map(({ name, scores }) => ({ name, games: scores })),
  }));
  if (sides.some(({ team, positions }) => !positions[0] && !week.forfeits.includes(team))) {
    refuse('BAD_USER_INPUT', 'a side with no lines');
  }
  const now = Object.fromEntries(teams.map((team) => [team, ledger.teams[team - 1].roster]));
  if (before && JSON.stringify(before.rosters) !== JSON.stringify(now)) {
    note('a recap is entered again after a new roster');
  }
  week.recaps[key] = {
    sides: sides.filter(({ positions }) => positions.length > 0),
    rosters: before?.rosters ?? now,
  };
}

function forfeitMatch({ week, key }, { team, forfeited }, { note, refuse }) {
  const sides = week.recaps[key]?.sides;
  if (sides && forfeited) note('a forfeit afterwards');
  if (sides?.every((side) => side.team !== team) && !forfeited) {
    refuse('MATCH_BEGUN', 'taking a forfeit back');
  }
  week.forfeits = [...week.forfeits.filter((each) => each !== team), ...(forfeited ? [team] : [])];
}

function updateMatch({ week, key }, { date }, { note }) {
  if (date !== week.date) {
    note(date < week.date ? 'a match is bowled ahead' : 'a match is postponed');
    week.dates[key] = date;
  } else if (week.dates[key]) {
    note('an own date is taken back');
    delete week.dates[key];
  }
}

function setLineUp({ week, key }, { team, lines }, { note, refuse }) {
  if (week.recaps[key]) refuse('MATCH_BEGUN', 'a late line-up');
  if (lines.length === 0 && week.lineUps[team]) note('a line-up is erased');
  if (lines.length > 0) week.lineUps[team] = lines;
  else delete week.lineUps[team];
}

function adjustStanding({ week }, { team, ...adjustment }, { note }) {
  if (week.adjustments[team]) note('an adjustment is replaced');
  week.adjustments[team] = adjustment;
}

export const namesIn = ({ sides }) =>
  sides.flatMap(({ positions }) => positions.flatMap(({ name }) => name ?? []));

export const recapsIn = ({ weeks }) => weeks.flatMap(({ recaps }) => Object.values(recaps));

function merge(ledger, from, to, { note, refuse }) {
  const { entering, carried, teams } = ledger;
  const renamed = (name) => (name === from ? to : name);
  for (const recap of recapsIn(ledger)) {
    if ([from, to].every((name) => namesIn(recap).includes(name))) {
      refuse('BAD_USER_INPUT', 'merging two in one match');
    }
    for (const line of recap.sides.flatMap((side) => side.positions)) {
      line.name = renamed(line.name);
    }
    for (const team in recap.rosters) recap.rosters[team] = recap.rosters[team].map(renamed);
  }
  const hasAPlace = teams.some(({ roster }) => roster.includes(to));
  for (const team of teams) {
    team.roster = team.roster.filter((name) => !hasAPlace || name !== from).map(renamed);
  }
  note(carried[from] && carried[to] ? 'carried games are merged' : 'two members are merged');
  if (carried[from]) {
    const { games = 0, pins = 0 } = carried[to] ?? {};
    carried[to] = { games: games + carried[from].games, pins: pins + carried[from].pins };
  }
  entering[to] ??= entering[from];
  delete entering[from];
  delete carried[from];
}

function updateMember(ledger, { name, newName, average, clearAverage, carried }, clerk) {
  if (newName) return merge(ledger, name, newName, clerk);
  if (average || clearAverage) ledger.entering[name] = average;
  if (!carried) return;
  if (carried.games === 0 && ledger.carried[name]) clerk.note('carried games are erased');
  if (carried.games > 0) ledger.carried[name] = carried;
  else delete ledger.carried[name];
}

function carryIn(ledger, { week, standings, members }, clerk) {
  clerk.note('a season is carried in');
  for (const each of standings) CHANGES.adjustStanding(ledger, { week, ...each }, clerk);
  for (const { name, ...carried } of members) updateMember(ledger, { name, carried }, clerk);
}

const CHANGES = {
  addTeam: schedule.addTeam,
  updateTeam: schedule.updateTeam,
  updateWeek: schedule.updateWeek,
  updateSchedule: schedule.updateSchedule,
  recordMatch: toAMatch(recordMatch),
  forfeitMatch: toAMatch(forfeitMatch),
  updateMatch: toAMatch(updateMatch),
  setLineUp: toAMatch(setLineUp),
  adjustStanding: toAMatch(adjustStanding),
  updateMember,
  carryIn,
  updateLeague: (ledger, { rules }) => Object.assign(ledger.rules.points, rules.points),
};

/**
 * The ledger after a mutation, the `codes` with which it may be refused, and the `cases` that it met.
 * The rules say only that weeks are drawn as a new league's are, so `meetingsOf` has to tell how.
 */
export function written(before, [name, args], meetingsOf) {
  const ledger = structuredClone(before);
  const [cases, faults] = [[], []];
  const note = (what) => cases.push(what);
  const refuse = (code, cause) => faults.push({ code, cause });
  CHANGES[name](ledger, structuredClone(args), { note, refuse, meetingsOf });

  for (const [at, week] of ledger.weeks.entries()) {
    if (!week.positionWeek || schedule.isFixed(week)) continue;
    const was = before.weeks[at];
    if (was?.positionWeek && was.pairings) note('a position week follows again');
    week.pairings = null;
  }
  const codes = faults.map(({ code }) => code);
  if (codes.length === 0) return { ledger, codes, cases };
  return { ledger: before, codes, cases: faults.map(({ cause }) => `refused: ${cause}`) };
}
