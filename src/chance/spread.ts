/** The chance of each number of pins, from `least` upwards. */
export interface Spread {
  readonly least: number;
  readonly chances: Float64Array;
}

export function certain(pins: number): Spread {
  return { least: pins, chances: Float64Array.of(1) };
}

export function shifted({ least, chances }: Spread, pins: number): Spread {
  return { least: least + pins, chances };
}

/** One of several spreads, each with its own chance of being the one. */
export function oneOf(parts: readonly (readonly [chance: number, spread: Spread])[]): Spread {
  const least = Math.min(...parts.map(([, spread]) => spread.least));
  const end = Math.max(...parts.map(([, spread]) => spread.least + spread.chances.length));
  const chances = new Float64Array(end - least);
  for (const [chance, spread] of parts) addInto(chances, spread.least - least, chance, spread);
  return { least, chances };
}

/** Two that don't depend on each other, added together. */
export function sumOf(a: Spread, b: Spread): Spread {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  a.chances.forEach((chance, at) => addInto(chances, at, chance, b));
  return { least: a.least + b.least, chances };
}

function addInto(total: Float64Array, start: number, weight: number, { chances }: Spread): void {
  for (let at = 0; at < chances.length; at++) {
    total[start + at] = (total[start + at] ?? 0) + weight * (chances[at] ?? 0);
  }
}

/** Each one's chance of being highest. Those who tie share the win. */
export function chancesOfHighest(spreads: readonly Spread[]): number[] {
  const wins = spreads.map((own, place) => chanceOfBeating(own, spreads.toSpliced(place, 1)));
  // Rounding leaves them a hair from 1, and a result that is settled must be exact.
  const all = wins.reduce((total, win) => total + win, 0);
  return wins.map((win) => win / all);
}

function chanceOfBeating(own: Spread, rivals: readonly Spread[]): number {
  const below = rivals.map(({ least, chances }) =>
    chances.subarray(0, Math.max(0, own.least - least)).reduce((total, each) => total + each, 0),
  );
  // By how many of the rivals are level, the chance that none is ahead.
  const level = new Float64Array(rivals.length + 1);
  return own.chances.reduce((wins, chance, at) => {
    level.fill(0);
    level[0] = 1;
    rivals.forEach(({ least, chances }, rival) => {
      const [under, equal] = [below[rival] ?? 0, chances[own.least + at - least] ?? 0];
      for (let ties = rival + 1; ties >= 0; ties--) {
        level[ties] = (level[ties] ?? 0) * under + (ties > 0 ? (level[ties - 1] ?? 0) * equal : 0);
      }
      below[rival] = under + equal;
    });
    return wins + chance * level.reduce((share, each, ties) => share + each / (ties + 1), 0);
  }, 0);
}
