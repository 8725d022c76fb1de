import { expect, test } from 'vitest';
import { nightsToWorkOut } from '../../src/league/night-results.js';
import { resultsThrough } from '../../src/league/results.js';
import { after, lineIn, record, seasonOf, updateMember } from '../support/season.js';

function twoWeeks() {
  const season = after(
    seasonOf([{ Ann: 150, Sue: null }, { Bo: 160 }], { teamSize: 1, gamesPerMatch: 1 }),
    record(1, { 1: [[100]], 2: [[100]] }),
    record(2, { 1: [{ name: 'Sue', scores: [100] }], 2: [[100]] }),
  );
  resultsThrough(season);
  return season;
}

test.each([
  ['Sue', [2]],
  ['Ann', [1, 2]],
])('an entering average for %s has weeks %j worked out again', (name, weeks) => {
  const season = after(twoWeeks(), updateMember(name, { average: 120 }));
  expect(nightsToWorkOut(season).map(({ week }) => week.number)).toEqual(weeks);
  expect(lineIn(season, weeks[0], 1)).toMatchObject({ name, average: 120 });
});
