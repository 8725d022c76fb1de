import { expect, test } from 'vitest';
import {
  after,
  lineIn,
  matchIn,
  memberIn,
  record,
  seasonOf,
  sideIn,
  updateMember,
} from '../support/season.js';

const HANDICAP = { base: 220, percent: 90 };
const singles = (ann, rules?) =>
  seasonOf([{ Ann: ann }, { Bo: 200 }], { handicap: HANDICAP, ...rules });
const week = (number, ...anns) => record(number, { 1: anns, 2: [[200, 200, 200]] });

test('every fraction is dropped, from an average and from a handicap', () => {
  const season = after(singles(150), week(1, [161, 162, 162]));
  expect(memberIn(season, 'Ann')).toMatchObject({
    pins: 485,
    games: 3,
    average: 161,
    handicap: 53,
  });
});

test('the entering average serves until earlier weeks hold enough games, and then their own does', () => {
  const season = after(
    singles(150, { gamesToEstablish: 6 }),
    ...[1, 2, 3].map((at) => week(at, [180, 180, 180])),
  );
  expect([1, 2, 3].map((at) => lineIn(season, at, 1).average)).toEqual([150, 150, 180]);
  expect([1, 2, 3].map((at) => lineIn(season, at, 1).handicap)).toEqual([63, 63, 36]);
});

test('a newcomer is handicapped from earlier weeks and the night itself', () => {
  const season = after(
    singles(null, { gamesToEstablish: 9 }),
    week(1, [100, 110, 120]),
    week(2, [130, 130, 130]),
  );
  expect(lineIn(season, 1, 1)).toMatchObject({ average: 110, handicap: 99 });
  expect(lineIn(season, 2, 1)).toMatchObject({ average: 120, handicap: 90 });
});

test('a member with no average of either kind has no handicap yet', () => {
  expect(memberIn(singles(null), 'Ann')).toMatchObject({
    average: null,
    handicap: null,
    highGame: null,
  });
});

test('in a scratch league every handicap is 0', () => {
  expect(lineIn(singles(100, { handicap: null }), 1, 1)).toMatchObject({
    average: 100,
    handicap: 0,
  });
});

test('a postponed match counts in its own week, and so can change a later result', () => {
  const before = after(singles(150), week(2, [160, 160, 160]));
  expect(sideIn(before, 2, 1).won).toBe(4);
  expect(sideIn(after(before, week(1, [190, 190, 190])), 2, 1).won).toBe(0);
});

test('a blind scores their average less the penalty, with their own handicap, and it isn’t their game', () => {
  const season = after(singles(150), week(1, [170, null, 190]));
  expect(sideIn(season, 1, 1).lines).toMatchObject([
    { role: 'BOWLER', scores: [170, null, 190] },
    { role: 'BLIND', scores: [null, 140, null], handicap: 63 },
  ]);
  expect(memberIn(season, 'Ann')).toMatchObject({
    games: 2,
    average: 180,
    highGame: 190,
    highSeries: null,
  });
});

test('a blind scores at least 0', () => {
  expect(lineIn(after(singles(4), week(1, { role: 'BLIND' })), 1, 1).scores).toEqual([0, 0, 0]);
});

test('a vacancy, and a blind with no average, have the vacancy’s score and the handicap from it', () => {
  for (const role of ['VACANT', 'BLIND']) {
    const line = lineIn(after(singles(null), week(1, { role })), 1, 1);
    expect(line).toMatchObject({ role, scores: [120, 120, 120], handicap: 90 });
  }
});

test('a score given by hand stands in place of a blind’s or a vacancy’s', () => {
  const scoresAs = (role) =>
    lineIn(after(singles(150), week(1, { role, scores: [99, null, null] })), 1, 1).scores;
  expect(scoresAs('BLIND')).toEqual([99, 140, 140]);
  expect(scoresAs('VACANT')).toEqual([99, 120, 120]);
});

test('a position with no row is a blind for the roster’s bowler, or a vacancy if there is none', () => {
  const short = seasonOf([{ Ann: 150, Al: 160 }, { Bo: 200 }], { teamSize: 3 });
  expect(sideIn(after(short, week(1, [1, 2, 3])), 1, 1).lines).toMatchObject([
    { name: 'Ann', role: 'BOWLER' },
    { name: 'Al', role: 'BLIND', scores: [150, 150, 150] },
    { name: 'Vacant', role: 'VACANT', scores: [120, 120, 120] },
  ]);
});

test('games as a substitute count as one’s own', () => {
  const season = after(
    seasonOf([{ Ann: 150 }, { Bo: 150 }, { Cy: 150 }, { Di: 150 }]),
    record(1, { 1: [{ name: 'cy', scores: [90, 90, 90] }], 4: [[1, 1, 1]] }),
  );
  expect(lineIn(season, 1, 1)).toMatchObject({ name: 'Cy', substitute: true });
  expect(memberIn(season, 'Cy')).toMatchObject({ team: 3, games: 3, average: 90 });
});

test('a handicap given in a line holds for that match alone', () => {
  const season = after(singles(150), week(1, { handicap: 5, scores: [150, 150, 150] }));
  expect(lineIn(season, 1, 1).handicap).toBe(5);
  expect(lineIn(season, 2, 1).handicap).toBe(63);
});

test('an average given in a line becomes the entering one only for a name that has none', () => {
  const entering = (old) =>
    memberIn(after(singles(old), week(1, { average: 99, scores: [1, 1, 1] })), 'Ann')
      .enteringAverage;
  expect(entering(null)).toBe(99);
  expect(entering(150)).toBe(150);
});

test('highs are kept scratch and with that night’s handicap', () => {
  const season = after(singles(120), week(1, [170, 180, 190]), week(2, [150, 200, 210]));
  expect(memberIn(season, 'Ann')).toMatchObject({
    highGame: 210,
    highSeries: 560,
    highGameWithHandicap: 280,
    highSeriesWithHandicap: 810,
  });
});

test('a corrected entering average mends the match that rested on it', () => {
  const season = after(
    singles(150),
    week(1, [160, 160, 160]),
    updateMember('ann', { average: 200 }),
  );
  expect(matchIn(season, 1, 1).sides.map(({ won }) => won)).toEqual([0, 4]);
});
