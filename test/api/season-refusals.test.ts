import { expect, test } from 'vitest';
import { range, refused } from '../support/client.js';
import { refusedFor, singles, teamOf, weeksOn } from '../support/singles.js';

/** Teams 1 and 3 have bowled week 2. Team 4 leaves after week 3, and team 3 sits week 4 out. */
async function underWay() {
  const league = await singles();
  await league.enter(2, { 1: 100, 3: 100 });
  await league.leave(4, 3);
  await league.pair(4, [[1, 2]], [3]);
  return league;
}

const schedule = (fromWeek, days, lanes?) => [
  'updateSchedule',
  { fromWeek, weeks: weeksOn(...days), lanes },
];
const byHand = (week, meetings, idle?) => [
  'updateWeek',
  { week, matches: meetings?.map((teams) => ({ teams, lanes: [1] })), idle },
];
const joining = (team, firstWeek = 1) => ['addTeam', { team, firstWeek }];
const lineUp = (week, team, line?) => [
  'setLineUp',
  { week, team, lines: [{ team, position: 1, ...line }] },
];
const ann = (changes) => ['updateMember', { name: 'Ann', ...changes }];

test.each([
  [
    'a team leaves before a match that it has bowled',
    ['updateTeam', { team: 3, lastWeek: 1 }],
    /week 2/i,
  ],
  ['a week with a result is dropped', schedule(2, []), /week 2/i],
  ['a week with a result changes its kind', schedule(2, ['01-13P']), /week 2/i],
  ['a team with a result sits its week out', byHand(2, [[2, 4]], [1, 3]), /week 2/i],
  ['a line-up comes after the result', lineUp(2, 1), /week 2/i],
])('MATCH_BEGUN if %s', async (_, change, cause) => {
  await refusedFor((await underWay()).change(...change), 'MATCH_BEGUN', cause);
});

test.each([
  ['a new team has another’s name', joining({ name: 'bo’s', roster: [] }), /bo’s/i],
  ['a new team has another’s member', joining({ name: 'New', roster: [{ name: 'Bo' }] }), /Bo/],
  ['a team joins before week 1', joining(teamOf('Eve'), 0), /week/i],
  ['a team joins after the season', joining(teamOf('Eve'), 9), /week/i],
  ['a team leaves long before it joins', ['updateTeam', { team: 2, lastWeek: -1 }], /week/i],
  ['new weeks leave a gap', schedule(6, ['03-01']), /week/i],
  ['new weeks begin before week 1', schedule(0, ['03-01']), /week/i],
  ['two weeks have one date', schedule(3, ['02-03', '02-03']), /2026-02-03/],
  ['a week is no later than the one before', schedule(3, ['01-13']), /2026-01-13/],
  ['there are too few lanes', schedule(3, ['01-20'], [1, 2]), /lanes/],
  ['a lane is given twice', schedule(3, ['01-20'], [1, 2, 3, 3]), /lane/i],
  ['a team is neither paired nor idle', byHand(3, [[1, 2]], [3]), /team 4/i],
  [
    'a team is both paired and idle',
    byHand(
      3,
      [
        [1, 2],
        [3, 4],
      ],
      [4],
    ),
    /team 4/i,
  ],
  [
    'a team that has left is paired',
    byHand(4, [
      [1, 2],
      [3, 4],
    ]),
    /team 4/i,
  ],
  ['teams are idle with no matches given', byHand(3, undefined, [4]), /matches/],
  ['a line-up has the other team’s line', lineUp(1, 1, { team: 4 }), /team 4/i],
  ['a line-up has too many totals', lineUp(1, 1, { scores: [1, 2] }), /2 scores/],
  [
    'a note is too long',
    ['adjustStanding', { week: 1, team: 1, won: 1, note: 'a'.repeat(101) }],
    /100/,
  ],
  ['carried games average over 300', ann({ carried: { games: 2, pins: 601 } }), /pins/],
  ['carried games are negative', ann({ carried: { games: -1, pins: 0 } }), /games/],
  ['a division is longer than a name', ann({ division: 'a'.repeat(41) }), /40/],
  ['an average is both set and dropped', ann({ average: 100, clearAverage: true }), /average/i],
  ['two who met each other are merged', ann({ newName: 'Cy' }), /week 2/i],
])('BAD_USER_INPUT if %s', async (_, change, cause) => {
  await refusedFor((await underWay()).change(...change), 'BAD_USER_INPUT', cause);
});

test.each(
  [3, 4].flatMap((team) => [
    ['startMatch', team, {}],
    ['recordMatch', team, { lines: [] }],
    ['forfeitMatch', team, {}],
    ['updateMatch', team, { date: '2026-02-01' }],
    ['setLineUp', team, { lines: [] }],
    ['adjustStanding', team, { won: 1 }],
  ]),
)('%s can’t name team %i in a week where it has no match', async (name, team, args) => {
  const attempt = (await underWay()).change(name, { week: 4, team, ...args });
  await refusedFor(attempt, 'BAD_USER_INPUT', new RegExp(`team ${team}`, 'i'));
});

test('a season can’t be left with no weeks', async () => {
  await refusedFor((await singles()).redraw(1, []), 'BAD_USER_INPUT', /week/);
});

test('a season can’t grow past 60 weeks', async () => {
  const league = await singles({ weeks: 60, firstDate: '2024-01-02' });
  await refusedFor(league.redraw(61, ['01-06']), 'BAD_USER_INPUT', /60/);
});

test('a league can’t grow past 64 teams', async () => {
  const league = await singles({ weeks: 1 });
  for (const team of range(5, 64)) await league.join(`Bowler ${team}`, 1);
  await refusedFor(league.join('Zed', 1), 'BAD_USER_INPUT', /64/);
});

test('a refused schedule changes not even the weeks before the one at fault', async () => {
  const league = await underWay();
  const all = 'version lanes weeks { date matches { teams lanes } }';
  const before = await league.read(all);
  await refused(league.redraw(1, ['01-07', '01-14P'], [5, 6, 7, 8]), 'MATCH_BEGUN');
  expect(await league.read(all)).toEqual(before);
});

test('two whom a line-up puts in one match can’t be merged', async () => {
  const league = await singles();
  await league.lineUp(1, 1, { name: 'Bo' });
  const merging = league.change('updateMember', { name: 'Bo', newName: 'Di' });
  await refusedFor(merging, 'BAD_USER_INPUT', /week 1/);
});

test('a substitute can’t be in both line-ups of a match', async () => {
  const league = await singles();
  await league.lineUp(1, 1, { name: 'Sam' });
  await refusedFor(league.lineUp(1, 4, { name: 'Sam' }), 'BAD_USER_INPUT', /Sam/);
});

test.each([false, true])(
  'a change to an old version is refused, with preview: %s',
  async (preview) => {
    const attempt = (await underWay()).adjust(1, 1, { won: 1, expectedVersion: 1, preview });
    await refused(attempt, 'VERSION_CONFLICT');
  },
);
