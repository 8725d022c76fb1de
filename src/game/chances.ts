import { outlookOf } from '../chance/outlook.js';
import { certain, chancesOfHighest, shifted, sumOf, type Spread } from '../chance/spread.js';
import { remembered } from '../rules/remembered.js';
import { sum } from '../rules/scoring.js';
import { isDone, nextBallOf, scoreWithHandicapOf, type Bowler, type Game } from './game.js';
import { canWin, contendersIn } from './winner.js';

/** Each chance of winning, by a team's name or, in a game with no teams, a bowler's number. */
export type Chances = ReadonlyMap<string | number, number>;

export const chancesIn = remembered((game: Game): Chances => {
  const sides = contendersIn(game);
  const chances = chancesOfHighest(sides.map(({ bowlers }) => totalOf(bowlers, game)));
  return new Map(sides.map(({ id }, place) => [id, chances[place] ?? 0]));
});

/** Before the first frame, and after each that all who are still in have completed. */
export const chancesByFrameIn = remembered((game: Game): Chances[] => {
  const bowling = game.bowlers.filter((each) => !each.withdrawn && each.role !== 'PACER');
  const reached = Math.min(11, ...bowling.map((each) => nextBallOf(each)?.frame ?? 11));
  return Array.from({ length: reached }, (_, frames) =>
    chancesIn({
      ...game,
      abandoned: false,
      bowlers: game.bowlers.map((bowler) => cutTo(bowler, frames)),
    }),
  );
});

/** In a team, one who has withdrawn was still in until their last frame. A lone bowler who can't win stays out throughout. */
function cutTo(bowler: Bowler, frames: number): Bowler {
  if (bowler.card.length <= frames) return bowler;
  const withdrawn = bowler.withdrawn && bowler.team === undefined && !canWin(bowler);
  return { ...bowler, withdrawn, card: bowler.card.slice(0, frames) };
}

function totalOf(bowlers: readonly Bowler[], game: Game): Spread {
  const done = bowlers.filter((bowler) => isDone(bowler, game));
  const [first = certain(0), ...rest] = bowlers
    .filter((each) => !done.includes(each))
    .map(finalScoreOf);
  const settled = sum(done.map(scoreWithHandicapOf));
  return shifted(
    rest.reduce((soFar, next) => addingTo(soFar)(next), first),
    settled,
  );
}

// A ball changes one bowler, so the sums for the other team, and for those before them in the order, are remembered.
const addingTo = remembered((soFar: Spread) => remembered((next: Spread) => sumOf(soFar, next)));

const finalScoreOf = remembered((bowler: Bowler) =>
  shifted(outlookOf(bowler.card, bowler, bowler.average), bowler.handicap),
);
