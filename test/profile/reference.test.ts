// A separate working, from plain lists of pins, that scores each game again for each leave.
import { expect, test } from 'vitest';
import { noData, tournamentGames } from '../support/data.js';
import { serve } from '../support/server.js';

function total(rolls) {
  let [score, at] = [0, 0];
  for (let frame = 0; frame < 10; frame++) {
    const [a, b = 0, c = 0] = rolls.slice(at, at + 3);
    score += a + b >= 10 ? a + b + c : a + b;
    at += a === 10 ? 1 : 2;
  }
  return score;
}

/** Where each rack's first ball is among the rolls. */
function racksIn(rolls) {
  const starts = [];
  for (let at = 0; at < rolls.length; at += rolls[at] === 10 ? 1 : 2) starts.push(at);
  return starts;
}

test.skipIf(noData)(
  'over 282 tournament games, the rates and every leave agree with it',
  { timeout: 180_000 },
  async () => {
    const api = await serve();
    const games = tournamentGames();
    for (const { standing } of games) {
      const balls = standing.map(
        (pins, at) => `b${at}: roll(lane: 1, standing: [${pins}]) { replayed }`,
      );
      const { errors } = await api.post(
        `mutation { startGame(lane: 1, bowlers: { name: "All" }) { replayed } ${balls} }`,
      );
      expect(errors).toBeUndefined();
    }

    const racks = games.flatMap((game) =>
      racksIn(game.rolls).map((at) => ({
        game,
        at,
        first: game.rolls[at],
        second: game.rolls[at + 1],
        leave: game.standing[at].toSorted((a, b) => a - b).join(),
      })),
    );
    const tried = racks.filter(({ first, second }) => first < 10 && second !== undefined);
    const made = ({ first, second }) => first + second === 10;
    const share = (all, holds) => all.filter(holds).length / all.length;
    const leaves = {};
    for (const leave of new Set(tried.map((rack) => rack.leave))) {
      const at = tried.filter((rack) => rack.leave === leave);
      let pinsLost = 0;
      for (const game of new Set(at.map((rack) => rack.game))) {
        const rolls = [...game.rolls];
        for (const rack of at) if (rack.game === game) rolls[rack.at + 1] = 10 - rack.first;
        pinsLost += total(rolls) - total(game.rolls);
      }
      leaves[leave] = { attempts: at.length, converted: at.filter(made).length, pinsLost };
    }

    const profile = await api.query(
      'profile',
      { name: 'all' },
      `games average highGame strikeRate spareRate singlePinSpareRate splitSpareRate firstBallAverage
     leaves(first: 200) { pins split attempts converted pinsLost }`,
    );
    const splits = profile.leaves.filter(({ split }) => split).map(({ pins }) => pins.join());
    const finals = games.map(({ totals }) => totals.at(-1));
    expect(games.map(({ rolls }) => total(rolls))).toEqual(finals);
    expect(profile).toMatchObject({
      games: 282,
      average: finals.reduce((a, b) => a + b) / 282,
      highGame: Math.max(...finals),
      strikeRate: share(racks, ({ first }) => first === 10),
      spareRate: share(tried, made),
      singlePinSpareRate: share(
        tried.filter(({ first }) => first === 9),
        made,
      ),
      splitSpareRate: share(
        tried.filter(({ leave }) => splits.includes(leave)),
        made,
      ),
      firstBallAverage: racks.reduce((pins, { first }) => pins + first, 0) / racks.length,
    });
    expect(
      Object.fromEntries(
        profile.leaves.map(({ pins, attempts, converted, pinsLost }) => [
          pins.join(),
          { attempts, converted, pinsLost },
        ]),
      ),
    ).toEqual(leaves);
    const costs = profile.leaves.map(({ pinsLost }) => pinsLost);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  },
);
