// What the league will make of a recap, worked out as it is typed, so that it can be checked against the paper.
import { sameName } from '../../game/names.js';
import { memberCalled, type Night } from './night.js';
import { numberIn, type Row } from './rows.js';

export interface Figures {
  readonly average: number | null;
  /** The league has it already, so one typed in would be ignored. */
  readonly isKnown: boolean;
  readonly handicap: number;
  /** What an empty game scores. */
  readonly absentScore: number;
}

export function sum(numbers: readonly (number | string)[]): number {
  return numbers.reduce<number>((all, each) => all + Number(each), 0);
}

export function figuresOf(night: Night, row: Row, rows: readonly Row[]): Figures {
  const { rules } = night.league;
  const isVacant = row.role === 'VACANT';
  const theirs = isVacant ? [row] : rows.filter(({ name }) => sameName(name, row.name));
  const typed = (field: 'average' | 'handicap'): number | null =>
    numberIn(theirs.map((each) => each[field]).find(Boolean));
  const tonight = theirs.flatMap(({ role, scores }) =>
    role === 'BOWLER' ? scores.filter(Boolean) : [],
  );
  const { games = 0, pins = 0 } = night.earlier.find(({ name }) => sameName(name, row.name)) ?? {};

  const known =
    (games >= rules.gamesToEstablish ? averageOf(pins, games) : null) ??
    memberCalled(night.league, row.name)?.enteringAverage;
  const own = isVacant
    ? null
    : (known ?? typed('average') ?? averageOf(pins + sum(tonight), games + tonight.length));
  return {
    average: isVacant ? rules.vacancyScore : own,
    isKnown: isVacant || known != null,
    handicap: typed('handicap') ?? handicapFor(night, own ?? rules.vacancyScore),
    absentScore: own === null ? rules.vacancyScore : Math.max(0, own - rules.blindPenalty),
  };
}

/** A team's pins in each game, and the handicap that goes with them. */
export function totalsOf(
  night: Night,
  team: number,
  rows: readonly Row[],
): { pins: number; handicap: number }[] {
  const { gamesPerMatch, teamSize } = night.league.rules;
  return Array.from({ length: gamesPerMatch }, (_, game) => {
    const taken = Array.from({ length: teamSize }, (_, at) => {
      const here = rows.filter((row) => row.team === team && row.position === at + 1);
      return here.find(({ scores }) => scores[game]) ?? here[0] ?? [];
    }).flat();
    const figures = taken.map((row) => ({
      ...figuresOf(night, row, rows),
      score: row.scores[game],
    }));
    return {
      pins: sum(figures.map(({ score, absentScore }) => score || absentScore)),
      handicap: sum(figures.map(({ handicap }) => handicap)),
    };
  });
}

function averageOf(pins: number, games: number): number | null {
  return games > 0 ? Math.floor(pins / games) : null;
}

function handicapFor({ league }: Night, average: number): number {
  if (!league.rules.handicap) return 0;
  const { base, percent, max, negative } = league.rules.handicap;
  const pins = Math.trunc(((base - average) * percent) / 100);
  return Math.min(negative ? pins : Math.max(0, pins), max ?? Infinity);
}
