import { expect, test } from 'vitest';
import { resultsThrough } from '../../src/league/results.js';
import { range } from '../support/client.js';
import {
  byName,
  madeUpLeague,
  madeUpMatch,
  linesOfSides,
  workedOut,
} from '../support/made-up-season.js';
import { seeded } from '../support/random.js';
import { after, forfeit, membersIn, seasonOf, standingsIn } from '../support/season.js';

function madeUp(seed) {
  const random = seeded(seed);
  const league = madeUpLeague(random);
  const empty = seasonOf(league.rosters, { ...league.rules, weeks: 6 });
  const anyWeeks = () =>
    empty.league.weeks.map(({ pairings }) =>
      pairings.map(({ teams }) => madeUpMatch(random, league, teams)),
    );
  return { random, league, empty, anyWeeks };
}

/** For each match, the commands that enter it. */
const entering = (weeks) =>
  weeks.flatMap((matches, at) =>
    matches.map((sides) => [
      { type: 'recordMatch', week: at + 1, team: sides[0].team, lines: linesOfSides(sides) },
      ...sides.map(({ team, forfeited }) => forfeit(at + 1, team, forfeited)),
    ]),
  );

test('made-up seasons agree with a separate working, and each side’s points add up', () => {
  for (const seed of range(1, 200)) {
    const { league, empty, anyWeeks } = madeUp(seed);
    const weeks = anyWeeks();
    const season = after(empty, ...entering(weeks).flat());
    const { onOffer, ...right } = workedOut(league, weeks);
    expect(
      { standings: standingsIn(season), members: byName(membersIn(season)) },
      `seed ${seed}`,
    ).toMatchObject(right);

    const sides = resultsThrough(season).flatMap(({ matches }) =>
      matches.flatMap((match) => match.sides),
    );
    expect(new Set(sides.map(({ won, lost, unearned }) => won + lost + unearned))).toEqual(
      new Set([onOffer]),
    );
  }
});

test('a season that is corrected, in any order, equals one that was entered right', () => {
  const shown = (season) => [
    standingsIn(season),
    membersIn(season),
    resultsThrough(season).map(({ matches }) => matches.map(({ sides }) => sides)),
  ];
  for (const seed of range(1, 40)) {
    const { random, empty, anyWeeks } = madeUp(seed);
    const [wrong, right] = [entering(anyWeeks()), entering(anyWeeks())];
    const corrected = after(empty, ...wrong.flat(), ...right.toSorted(() => random() - 0.5).flat());
    expect(shown(corrected), `seed ${seed}`).toEqual(shown(after(empty, ...right.flat())));
  }
});
