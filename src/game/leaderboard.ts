// Who is leading across many games. A name is a person, or a Baker side.
import { sum } from '../rules/scoring.js';
import { hasFinalScore, type Bowler, type Game } from './game.js';
import { naturalOrder } from './natural-order.js';
import { isUnnamed } from './unnamed.js';

export const MAX_PLACINGS = 500;
export const SCORES_SHOWN = 20;

/** One bowler's game. */
export interface RankedGame {
  /** The `keyOf` their name. */
  readonly key: string;
  readonly name: string;
  readonly score: number;
  readonly handicap: number;
}

export interface Ranking {
  readonly by: 'TOTAL' | 'HIGH_GAME';
  readonly handicap: boolean;
  readonly first: number;
}

export type Leaderboard = readonly Placing[];

interface Placing {
  readonly place: number;
  readonly name: string;
  readonly score: number;
  readonly games: number;
  readonly scores: readonly number[];
}

interface Contender {
  /** As it was last spelt. */
  readonly name: string;
  readonly score: number;
  readonly games: readonly RankedGame[];
}

export function isRanked(bowler: Bowler, game: Game): boolean {
  return bowler.role === 'BOWLER' && hasFinalScore(bowler, game) && !isUnnamed(bowler.name);
}

/** `games` are in the order bowled. Those who are level share a place, and the next is skipped. */
export function placingsOf(games: readonly RankedGame[], ranking: Ranking): Leaderboard {
  const leaders = bestOf(contendersIn(games, ranking), ranking.first);
  return leaders.map(({ name, score, games }) => ({
    place: leaders.findIndex((leader) => leader.score === score) + 1,
    name,
    score,
    games: games.length,
    scores: games.slice(-SCORES_SHOWN).map((game) => game.score),
  }));
}

function contendersIn(all: readonly RankedGame[], { by, handicap }: Ranking): Contender[] {
  const byName = new Map<string, RankedGame[]>();
  for (const game of all) {
    const theirs = byName.get(game.key);
    if (theirs) theirs.push(game);
    else byName.set(game.key, [game]);
  }
  return Array.from(byName.values(), (games) => {
    const scores = games.map((game) => game.score + (handicap ? game.handicap : 0));
    const score = by === 'TOTAL' ? sum(scores) : Math.max(...scores);
    return { name: games[games.length - 1]?.name ?? '', score, games };
  });
}

function bestOf(contenders: Contender[], count: number): Contender[] {
  // Comparing names is slow, so it is done only for those who may make the cut.
  const cut = contenders.sort((a, b) => b.score - a.score)[count - 1]?.score ?? -Infinity;
  return contenders
    .filter(({ score }) => score >= cut)
    .sort((a, b) => b.score - a.score || naturalOrder(a.name, b.name))
    .slice(0, count);
}
