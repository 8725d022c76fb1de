import { sheetOf, type Game } from './game.js';

export interface SeriesBowler {
  readonly number: number;
  readonly name: string;
  readonly score: number;
  readonly scoreWithHandicap: number;
}

/** Each bowler's totals over games given oldest first, under their latest name. */
export function seriesTotals(games: readonly Game[]): SeriesBowler[] {
  const totals = new Map<number, SeriesBowler>();
  for (const bowler of games.flatMap((game) => game.bowlers)) {
    const { number, name, handicap } = bowler;
    const { score } = sheetOf(bowler);
    const soFar = totals.get(number);
    totals.set(number, {
      number,
      name,
      score: (soFar?.score ?? 0) + score,
      scoreWithHandicap: (soFar?.scoreWithHandicap ?? 0) + score + handicap,
    });
  }
  return [...totals.values()];
}
