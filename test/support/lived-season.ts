// A made-up season with every kind of change in it, and the sheets that the separate working gives.
import { drawSchedule } from '../../src/league/schedule.js';
import { range } from './client.js';
import { newLeague } from './league.js';
import { daysAfter, lanesFor, madeUpChange } from './made-up-changes.js';
import { madeUpLeague } from './made-up-season.js';
import { seeded } from './random.js';
import { matchesOf, membersOf, standingsOf } from './working/figures.js';
import { ledgerOf, written } from './working/ledger.js';

const CALENDAR = { firstDate: '2026-01-06', everyDays: 7, skipDates: [], positionWeeks: [] };

/** Who meets in a new league's n-th week, which the rules take as given. */
function meetingsOf(teams, nth) {
  const schedule = { ...CALENDAR, weeks: nth + 1, lanes: lanesFor(Math.ceil(teams / 2)) };
  return drawSchedule(teams, schedule)[nth].pairings.map((pairing) => pairing.teams);
}

/**
 * A new league's `plan`, and `steps`: each is a change, with the ledger before and after it.
 * `adapt` may put another change in the place of one.
 */
export function livedSeason(seed, length, adapt?) {
  const random = seeded(seed);
  const { rules, rosters } = madeUpLeague(random);
  rules.points.absenteesFollowTeam = random() < 0.5;
  const plan = { rules, rosters, weeks: 4, positionWeeks: random.pick([[], [2], [3], [2, 4]]) };
  const weeks = range(1, plan.weeks).map((week) => ({
    date: daysAfter(CALENDAR.firstDate, 7 * (week - 1)),
    positionWeek: plan.positionWeeks.includes(week),
  }));
  const lanes = lanesFor(Math.ceil(rosters.length / 2));
  const drawing = ['updateSchedule', { fromWeek: 1, weeks, lanes }];
  let { ledger } = written(ledgerOf(plan), drawing, meetingsOf);

  const steps = range(1, length).map((serial) => {
    const madeUp = madeUpChange(random, ledger, { serial, fewRecaps: seed % 2 === 0 });
    const change = adapt?.(madeUp, ledger) ?? madeUp;
    const step = { change, before: ledger, ...written(ledger, change, meetingsOf) };
    ledger = step.ledger;
    return { ...step, label: `seed ${seed}, change ${serial}: ${JSON.stringify(change)}` };
  });
  return { plan, steps };
}

/** Creates a plan's league through the API. */
export function leagueFor(api, { rosters, rules, ...schedule }) {
  const teams = rosters.map((roster, at) => ({
    name: `Team ${at + 1}`,
    roster: Object.entries(roster).map(([name, average]) => ({ name, average })),
  }));
  const lanes = range(1, teams.length + (teams.length % 2));
  return newLeague(api, { rules, teams, schedule: { ...schedule, lanes } });
}

/** The season's sheets, whole and for a part of it: week 2 alone, and the members through it. */
export function sheetsOf(ledger) {
  const matches = matchesOf(ledger);
  return {
    weeks: ledger.weeks.map(({ date, positionWeek }, at) => ({
      date,
      positionWeek,
      matches: matches[at].map(({ sides, ...match }) => ({
        ...match,
        sides: sides.map(({ team, forfeited, bowlers, won, scores, scoresWithHandicap }) => {
          return { team, forfeited, bowlers, won, scores, scoresWithHandicap };
        }),
      })),
    })),
    standings: standingsOf(ledger, matches),
    members: membersOf(ledger, matches),
    standingsOfWeek2: standingsOf(ledger, matches, 2, 2),
    membersThroughWeek2: membersOf(ledger, matches, 2),
  };
}
