// Made-up seasons with every kind of change in random order, against the separate working.
import { expect, test } from 'vitest';
import { resultsFor } from '../../src/league/results.js';
import { range } from '../support/client.js';
import { livedSeason, sheetsOf } from '../support/lived-season.js';
import { attempt, sheetsIn } from '../support/season-sheets.js';
import { seasonOf } from '../support/season.js';
import { CASES } from '../support/working/cases.js';
import { matchesOf } from '../support/working/figures.js';

const SEASONS = Number(process.env.SEASONS ?? 30);

/** Each step, with what Pinfall made of it. Its sheets are read as it goes, from what it has cached. */
const steps = range(1, SEASONS).flatMap((seed) => {
  const { plan, steps } = livedSeason(seed, 60);
  const { rosters, rules, ...schedule } = plan;
  let season = seasonOf(rosters, { ...rules, ...schedule });
  let sheets = sheetsIn(season);
  return steps.map((step) => {
    const [tried, sheetsBefore] = [attempt(season, step.change), sheets];
    season = tried.season;
    sheets = sheetsIn(season);
    return { ...step, ...tried, sheets, sheetsBefore };
  });
});

const isAMakeUp = ({ change: [name, { week, team }], code, ledger }) =>
  name === 'recordMatch' &&
  !code &&
  Object.keys(ledger.weeks[week - 1].dates).some((key) => key.split(',').includes(`${team}`));

test('a change is refused just when the rules say, and with their code', () => {
  for (const { code, codes, label } of steps) {
    expect(codes.length > 0 ? codes : [undefined], label).toContain(code);
  }
});

test('after each change, every figure agrees with the separate working', () => {
  for (const { sheets, ledger, label } of steps) expect(sheets, label).toEqual(sheetsOf(ledger));
});

test('no team is in two matches of a week', () => {
  for (const { sheets, label } of steps) {
    const twice = sheets.weeks.flatMap(({ matches }) =>
      matches.flatMap(({ teams }) => teams).filter((team, at, all) => all.indexOf(team) < at),
    );
    expect(twice, label).toEqual([]);
  }
});

test('entering a postponed match changes no result dated before it', () => {
  for (const { change, sheets, sheetsBefore, label } of steps.filter(isAMakeUp)) {
    const [, { week, team }] = change;
    const { date } = sheets.weeks[week - 1].matches.find(({ teams }) => teams.includes(team));
    const earlier = ({ weeks }) =>
      weeks
        .flatMap(({ matches }) => matches)
        .filter((match) => match.date < date && match.sides.some(({ scores }) => scores[0]));
    expect(earlier(sheets), label).toEqual(earlier(sheetsBefore));
  }
});

test('a refused change changes nothing', () => {
  for (const { sheets, sheetsBefore, label } of steps.filter(({ code }) => code)) {
    expect(sheets, label).toEqual(sheetsBefore);
  }
});

test('cached results equal those that are worked out afresh', () => {
  const sidesIn = (season) =>
    JSON.stringify(
      season.league.weeks.map((week) => resultsFor(season, week).matches.map(({ sides }) => sides)),
    );
  for (const { season, label } of steps) {
    expect(sidesIn(season), label).toBe(sidesIn({ ...season, cacheKey: {} }));
  }
});

test('the made-up seasons reach every case at least twice', () => {
  const inPoints = ({ ledger }) =>
    matchesOf(ledger).flatMap((week) =>
      week.flatMap(({ sides }) => sides.flatMap(({ cases }) => cases)),
    );
  const met = [
    ...steps.flatMap(({ cases }) => [...new Set(cases)]),
    ...steps.filter(({ label }) => label.includes('change 60:')).flatMap(inPoints),
  ];
  expect(CASES.filter((wanted) => met.filter((each) => each === wanted).length < 2)).toEqual([]);
});

test('many of their recaps are of postponed matches', () => {
  expect(steps.filter(isAMakeUp).length).toBeGreaterThan(SEASONS);
});
