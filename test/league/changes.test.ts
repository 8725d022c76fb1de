import { expect, test } from 'vitest';
import {
  after,
  erase,
  lineIn,
  matchIn,
  memberIn,
  membersIn,
  record,
  seasonOf,
  updateMember,
  updateTeam,
  updateWeek,
} from '../support/season.js';

const fresh = seasonOf([{ Ann: 150 }, { Bo: 170 }, { Cy: null }, { Di: 190 }], {
  gamesPerMatch: 1,
});
const by = (name, score) => [{ name, scores: [score] }];
const begun = after(fresh, record(1, { 1: [[100]], 4: by('Sam', 90) }));
const pairs = (...teams) => ({ pairings: teams.map((each) => ({ teams: each, lanes: ['1'] })) });
const withRules = (season, rules) =>
  after(season, { type: 'updateLeague', rules: { ...fresh.league.rules, ...rules } });

test('members are listed by team, and then substitutes by name', () => {
  const season = after(begun, record(1, { 2: by('Zed', 1), 3: by('Émile', 1) }));
  expect(membersIn(season).map(({ name }) => name)).toEqual([
    'Ann',
    'Bo',
    'Cy',
    'Di',
    'Émile',
    'Sam',
    'Zed',
  ]);
});

test('a recap replaces the one before, and no rows erase it', () => {
  expect(memberIn(after(begun, record(1, { 4: [[1]], 1: [[2]] })), 'Ann')).toMatchObject({
    games: 1,
    pins: 2,
  });
  expect(matchIn(after(begun, erase(1, 4)), 1, 1).status).toBe('SCHEDULED');
});

test('a new roster holds from now on, and a match that has begun keeps its bowlers', () => {
  const season = after(begun, updateTeam(1, { roster: [{ name: 'Sam' }] }));
  expect(lineIn(season, 1, 1)).toMatchObject({ name: 'Ann', substitute: false });
  expect(lineIn(season, 1, 4)).toMatchObject({ name: 'Sam', substitute: true });
  expect(lineIn(season, 2, 1).name).toBe('Sam');
  expect(memberIn(season, 'Ann')).toMatchObject({ team: null, enteringAverage: 150, games: 1 });
});

test('a renamed member keeps their games, and the old name is free for someone else', () => {
  const season = after(
    begun,
    updateMember('Ann', { newName: 'Anna' }),
    record(1, { 2: by('Ann', 7), 3: [[1]] }),
  );
  expect(memberIn(season, 'Anna')).toMatchObject({ team: 1, enteringAverage: 150, pins: 100 });
  expect(memberIn(season, 'Ann')).toMatchObject({ team: null, enteringAverage: null, pins: 7 });
});

test('renaming to another member’s name merges the two', () => {
  const season = after(
    begun,
    record(2, { 2: by('Dii', 110), 4: by('Sam', 1) }),
    updateMember('Dii', { newName: 'Di' }),
  );
  expect(memberIn(season, 'Di')).toMatchObject({ team: 4, enteringAverage: 190, pins: 110 });
  expect(memberIn(season, 'Dii')).toBeUndefined();
});

test('when two on rosters are merged, the one whose name stays keeps their place and average', () => {
  const season = after(begun, updateMember('Ann', { newName: 'Bo' }));
  expect(season.league.teams.map(({ roster }) => roster)).toEqual([[], ['Bo'], ['Cy'], ['Di']]);
  expect(memberIn(season, 'Bo')).toMatchObject({ enteringAverage: 170, pins: 100 });
});

test('new rules hold for the whole season', () => {
  expect(lineIn(withRules(begun, { handicap: { base: 200, percent: 50 } }), 1, 1).handicap).toBe(
    25,
  );
});

test.each([{ teamSize: 2 }, { gamesPerMatch: 2 }, { scoring: 'CURRENT_FRAME' }, { noTap: 9 }])(
  '%o can be set only until a match has begun',
  (rules) => {
    expect(withRules(fresh, rules).league.rules).toMatchObject(rules);
    expect(() => withRules(begun, rules)).toThrow(
      `week 1 has begun, so ${Object.keys(rules)} is fixed`,
    );
  },
);

test('a week’s matches can be set by hand around one that has begun', () => {
  const season = after(begun, updateWeek(1, pairs([4, 1], [2], [3])));
  expect(matchIn(season, 1, 1).status).toBe('COMPLETE');
  expect(matchIn(season, 1, 2).teams).toEqual([2]);
});

test.each([
  [record(9, { 1: [[1]] }), 'There is no week 9. This league has weeks 1 to 4.'],
  [record(1, { 7: [[1]] }), 'There is no team 7. This league has teams 1 to 4.'],
  [record(1, { 1: [[1]] }), 'Week 1 needs a line for team 4 (Team 4), or their forfeit.'],
  [
    record(1, { 1: [[1]], 4: [[1]], 2: [[1]] }),
    'Team 2 isn’t in the week 1 match of team 1 (Team 1) and team 4 (Team 4).',
  ],
  [record(1, { 1: [[1], [1]], 4: [[1]] }), 'Position 2 of team 1 (Team 1) doesn’t exist'],
  [record(1, { 1: [[1, 2]], 4: [[1]] }), 'Position 1 of team 1 (Team 1) has 2 scores'],
  [
    record(1, { 1: [[1], { position: 1, name: 'Al', scores: [2] }], 4: [[1]] }),
    'has two scores for game 1',
  ],
  [
    record(1, { 1: [[1]], 4: by('ANN', 1) }),
    'team 4 (Team 4) has Ann, who is in another position in game 1 too',
  ],
  [record(1, { 1: [{ role: 'PACER' }], 4: [[1]] }), 'Position 1 of team 1 (Team 1) can’t be PACER'],
  [
    updateTeam(2, { roster: [{ name: 'ann' }] }),
    'ann is on the roster of team 2 (Team 2) and of team 1 (Team 1).',
  ],
  [updateTeam(2, { name: 'team 1' }), 'Teams 1 and 2 are both called team 1.'],
  [
    updateMember('Nobody', { average: 1 }),
    'No one called Nobody is on a roster or has bowled in this league.',
  ],
  [updateWeek(2, pairs([1, 2], [3])), 'Week 2 must have team 4 (Team 4) once, not 0 times.'],
  [
    updateWeek(1, pairs([1, 2], [3, 4])),
    'The week 1 match of team 1 (Team 1) has begun, so its pairing must stay.',
  ],
])('a refusal names what is at fault: %#', (command, sentence) => {
  expect(() => after(begun, command)).toThrow(sentence);
});
