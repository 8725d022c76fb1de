import type { GameStep, LeagueStep, Step } from '../../log/step.js';

export type GameChange = Pick<GameStep, 'before' | 'after'>;
export type LeagueChange = Pick<LeagueStep, 'before' | 'after'>;

export function gamesChangedBy(steps: readonly Step[]): GameChange[] {
  return netChanges(steps.filter((step) => step.kind === 'game'));
}

export function leaguesChangedBy(steps: readonly Step[]): LeagueChange[] {
  return netChanges(steps.filter((step) => step.kind === 'league'));
}

/** The names that a change puts in a place on the sheet where they weren't before. */
export function newNamesIn({ before, after }: GameChange): string[] {
  return after.bowlers
    .filter(({ name }, place) => name !== before?.bowlers[place]?.name)
    .map(({ name }) => name);
}

/** Each stream that the steps change, as it was before the first and is after the last. */
function netChanges<Change extends GameChange | LeagueChange>(steps: readonly Change[]): Change[] {
  const changes = new Map<string, Change>();
  for (const step of steps) {
    const first = changes.get(step.after.id);
    changes.set(step.after.id, first ? { ...step, before: first.before } : step);
  }
  return [...changes.values()];
}
