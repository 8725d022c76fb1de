import { expect, test } from 'vitest';
import { SKILLS } from '../../src/chance/ball.js';
import { averageAtSkill, outlookOf } from '../../src/chance/outlook.js';
import { Situation } from '../../src/chance/situation.js';
import { chancesOfHighest } from '../../src/chance/spread.js';
import { scoreOf } from '../../src/game/game.js';
import { turnOf } from '../../src/game/turn.js';
import { chancesByFrameIn, chancesIn } from '../../src/game/chances.js';
import { nextBall, withBall } from '../../src/rules/card.js';
import { readCard } from '../../src/rules/notation.js';
import { Sheet } from '../../src/rules/sheet.js';
import { STANDARD } from '../../src/rules/variant.js';
import { range } from '../support/client.js';
import { noData, tournamentGames } from '../support/data.js';
import { ABANDON, after, gameOf, roll, update } from '../support/given.js';
import { seeded } from '../support/random.js';

const chances = (game) => [...chancesIn(game).values()];
const sum = (values) => values.reduce((total, value) => total + value, 0);

test('equals have equal chances, and a better average, a handicap or a strike raises one', () => {
  expect(chances(gameOf(['Ann', 'Bo', 'Cy']))[2]).toBeCloseTo(1 / 3, 12);
  const ann = (more) =>
    gameOf([
      { name: 'Ann', average: 150, ...more },
      { name: 'Bo', average: 150 },
    ]);
  for (const game of [
    ann({ average: 170 }),
    ann({ handicap: 20 }),
    ann({ noTap: 8 }),
    after(ann(), 'X'),
  ]) {
    expect(chances(game)[0]).toBeGreaterThan(0.55);
    expect(sum(chances(game))).toBeCloseTo(1, 12);
  }
});

test('it is exact once no ball could change the result, and not before', () => {
  const needing = (score) => after(gameOf(['Ann', { name: 'Bo', score }]), '--'.repeat(9));
  expect(chances(needing(31))).toEqual([0, 1]);
  expect(chances(needing(30))[0]).toBeGreaterThan(0);
  expect(chances(after(needing(5), '6'))).toEqual([1, 0]);
  expect(chances(after(needing(5), '5'))[1]).toBeGreaterThan(0);
  expect(chances(after(needing(5), '5-'))).toEqual([0.5, 0.5]);
  expect(chances(after(gameOf(['Ann', 'Bo']), '1', ABANDON))).toEqual([1, 0]);
});

test('ties are shared among all who are level', () => {
  const coin = { least: 0, chances: Float64Array.of(0.5, 0.5) };
  const one = { least: 1, chances: Float64Array.of(1) };
  // The sure 1 wins alone a quarter of the time, shares with one half the time, and with both a quarter.
  expect(chancesOfHighest([one, coin, coin])[0]).toBeCloseTo(1 / 4 + 1 / 4 + 1 / 12, 12);
});

test('a pacer, a blind and one who has withdrawn have no chance of their own', () => {
  const game = gameOf([
    'Ann',
    'Bo',
    { name: 'Cy', role: 'PACER' },
    { name: 'Di', role: 'BLIND', score: 300 },
  ]);
  expect([...chancesIn(after(game, update(2, { withdrawn: true })))]).toEqual([[1, 1]]);
});

test('a team counts its blinds and its withdrawn, and not its pacers', () => {
  const game = gameOf([
    { name: 'Ann', team: 'Reds' },
    { name: 'Al', team: 'Reds', role: 'BLIND', score: 20 },
    { name: 'Bo', team: 'Blues', score: 29 },
    { name: 'Pip', team: 'Blues', role: 'PACER' },
  ]);
  const out = after(game, 'X', update(1, { withdrawn: true }));
  expect([...chancesIn(out)]).toEqual([
    ['Reds', 1],
    ['Blues', 0],
  ]);
});

test('the chance by frame is what the chance was once all had bowled that frame', () => {
  const games = ['', 'X72', 'X72 9/X'].map((marks) => after(gameOf(['Ann', 'Bo']), marks));
  expect(chancesByFrameIn(after(games[2], 'X8'))).toEqual(games.map(chancesIn));
});

test.each([
  STANDARD,
  { scoring: 'TRADITIONAL', noTap: 8 },
  { scoring: 'CURRENT_FRAME', noTap: null },
])('the points to come are those of playing out every ending, under %j', (variant) => {
  const skill = SKILLS[14];
  for (const ending of ['X X', '7/ F', 'X 7', '-- X X3']) {
    const card = readCard(
      `${'X '.repeat(7)}${ending.replace('X X3', variant.scoring === 'TRADITIONAL' ? 'X X3' : 'X 3')}`,
      variant,
    );
    const expected = new Map();
    (function playOut(now, chance) {
      const next = nextBall(now, variant);
      const points = next ? 0 : new Sheet(now, variant).score - new Sheet(card, variant).score;
      if (!next) return expected.set(points, (expected.get(points) ?? 0) + chance);
      for (const pins of range(0, next.rack.pinsStanding)) {
        playOut(withBall(now, next.frame, { pins }), chance * skill.chanceOf(pins, next.rack));
      }
    })(card, 1);
    const { least, chances } = Situation.of(card, variant).pointsToCome(skill);
    expect(sum(chances)).toBeCloseTo(1, 12);
    for (const [points, chance] of expected) {
      expect(chances[points - least]).toBeCloseTo(chance, 12);
    }
  }
});

test('before a ball, a bowler is expected to score about their average', () => {
  expect(averageAtSkill(SKILLS[0])).toBeLessThan(50);
  for (const average of [70, 120, 170, 210]) {
    const { least, chances } = outlookOf([], STANDARD, average);
    expect(
      Math.abs(sum(chances.map((chance, at) => chance * (least + at))) - average),
    ).toBeLessThan(5);
  }
});

/** The Brier score, and the widest gap in any fifth between the mean chance and the share won. */
function measure(games) {
  const tries = games.flatMap((game) => {
    const [a, b] = game.bowlers.map(scoreOf);
    const won = (1 + Math.sign(a - b)) / 2;
    const byFrame = chancesByFrameIn(game);
    return [2, 4, 6, 8, 9].map((frame) => ({ chance: byFrame[frame].get(1), won }));
  });
  // Each try is taken from both sides, since who is called first means nothing.
  const all = [...tries, ...tries.map(({ chance, won }) => ({ chance: 1 - chance, won: 1 - won }))];
  const gaps = range(0, 4).map((fifth) => {
    const some = all.filter(({ chance }) => Math.min(4, Math.floor(chance * 5)) === fifth);
    return Math.abs(sum(some.map(({ chance, won }) => chance - won)) / some.length);
  });
  const found = {
    brier: sum(all.map(({ chance, won }) => (chance - won) ** 2)) / all.length,
    gap: Math.max(...gaps),
  };
  if (process.env.SHOW_FIGURES) console.log(expect.getState().currentTestName, games.length, found);
  return found;
}

test.skipIf(noData)('it is sharp and honest on the college games that it wasn’t fitted to', () => {
  // The model was fitted to the first two of every four.
  const unseen = tournamentGames().filter((_, at) => at % 4 >= 2);
  const cards = unseen.map(({ rolls }) => rolls.join(' '));
  const meetings = cards.flatMap((notation, at) =>
    range(1, 10).map((step) =>
      gameOf([
        { name: 'A', notation },
        { name: 'B', notation: cards[(at + step) % cards.length] },
      ]),
    ),
  );
  const { brier, gap } = measure(meetings);
  expect(brier).toBeLessThanOrEqual(0.165);
  expect(gap).toBeLessThanOrEqual(0.1);
});

test('it is sharp and honest for simulated beginners with no average', () => {
  const random = seeded(13);
  // Another model: the ball finds the gutter, or else hits so well that each pin falls with one chance.
  const pinsFor = (skill, { pinsStanding }) => {
    if (random() < 0.45 * (1 - skill)) return 0;
    const hit = 0.15 + 0.85 * random() ** (1.3 - skill);
    return range(1, pinsStanding).filter(() => random() < hit).length;
  };
  const games = range(1, 500).map(() => {
    const skills = [random(), random()];
    let game = gameOf(['Ann', 'Bo']);
    for (let turn; (turn = turnOf(game));) {
      game = after(game, roll(pinsFor(skills[turn.bowler.number - 1], turn.rack)));
    }
    return game;
  });
  const { brier, gap } = measure(games);
  expect(brier).toBeLessThanOrEqual(0.165);
  expect(gap).toBeLessThanOrEqual(0.1);
});

test('one bad frame doesn’t settle a match', () => {
  const game = gameOf(['Ann', 'Al', 'Bo', 'Bea'].map((name) => ({ name, team: name[0] })));
  expect(chances(after(game, 'X X 11 11'))[0]).toBeLessThan(0.99);
});
