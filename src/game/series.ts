import { scoreOf, scoreWithHandicapOf, type Bowler, type Game } from './game.js';
import { teamsOf } from './teams.js';

interface SeriesTotal {
  readonly name: string;
  readonly score: number;
  readonly scoreWithHandicap: number;
}

/** A game that is voided, or that someone never bowled in, adds nothing to their series, not even a handicap. */
export function countsInSeries(bowler: Bowler, game: Game): boolean {
  if (game.voided) return false;
  return (
    bowler.card.length > 0 || bowler.score !== undefined || !(game.abandoned || bowler.withdrawn)
  );
}

/** What a game adds to these bowlers' series, with handicap. */
export function addedToSeries(bowlers: readonly Bowler[], game: Game): number {
  return withGameAdded(undefined, '', bowlers, game).scoreWithHandicap;
}

/** Each bowler's totals over games given oldest first, under their latest name. */
export function seriesTotals(games: readonly Game[]): (SeriesTotal & { number: number })[] {
  const totals = new Map<number, SeriesTotal>();
  for (const game of games) {
    for (const bowler of game.bowlers) {
      totals.set(
        bowler.number,
        withGameAdded(totals.get(bowler.number), bowler.name, [bowler], game),
      );
    }
  }
  return [...totals].map(([number, total]) => ({ number, ...total }));
}

export function teamTotals(games: readonly Game[]): SeriesTotal[] {
  const totals = new Map<string, SeriesTotal>();
  for (const game of games) {
    for (const { name, bowlers } of teamsOf(game)) {
      totals.set(name, withGameAdded(totals.get(name), name, bowlers, game));
    }
  }
  return [...totals.values()];
}

function withGameAdded(
  soFar: SeriesTotal | undefined,
  name: string,
  bowlers: readonly Bowler[],
  game: Game,
): SeriesTotal {
  let { score = 0, scoreWithHandicap = 0 } = soFar ?? {};
  for (const bowler of bowlers.filter((each) => countsInSeries(each, game))) {
    score += scoreOf(bowler);
    scoreWithHandicap += scoreWithHandicapOf(bowler);
  }
  return { name, score, scoreWithHandicap };
}
