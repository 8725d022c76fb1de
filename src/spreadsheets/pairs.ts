// Which of a day's stored games is which of a file's.

interface Game {
  readonly score: number;
  readonly pins: string;
  /** Where it is stored. A file's game has one if it was added before. */
  readonly position?: number;
}

interface Pairs<InFile, Stored> {
  /** Each of the file's games that has a stored game with an equal total. */
  readonly twins: ReadonlyMap<InFile, Stored>;
  /** The file's games that are new. */
  readonly fresh: InFile[];
  /** The stored games that the file lacks. */
  readonly lacking: Stored[];
}

export function pairGames<InFile extends Game, Stored extends Game>(
  games: readonly InFile[],
  stored: readonly Stored[],
): Pairs<InFile, Stored> {
  const twins = new Map<InFile, Stored>();
  const left = new Set(stored);

  function pairBy(keyOf: (game: Game) => string): void {
    const waiting = new Map<string, Stored[]>();
    for (const game of [...left].reverse()) {
      const alike = waiting.get(keyOf(game)) ?? [];
      alike.push(game);
      waiting.set(keyOf(game), alike);
    }
    for (const game of games) {
      const twin = twins.has(game) ? undefined : waiting.get(keyOf(game))?.pop();
      if (!twin) continue;
      left.delete(twin);
      twins.set(game, twin);
    }
  }

  // The surest first.
  pairBy(({ score, position }) => `${score} ${position}`);
  pairBy(({ score, pins }) => `${score} ${pins}`);
  pairBy(({ score }) => `${score}`);
  // A game that was added before, and has no twin, has since been corrected, moved or voided.
  const taken = new Set([...twins.values()].map(({ position }) => position));
  const unpaired = games.filter((game) => !twins.has(game));
  const corrected = new Set(unpaired.map(({ position }) => position));
  return {
    twins,
    // Such a game isn't new, unless its stored game is the twin of another in the file.
    fresh: unpaired.filter(({ position }) => !position || taken.has(position)),
    lacking: [...left].filter(({ position }) => !corrected.has(position)),
  };
}
