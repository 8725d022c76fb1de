import type { Centre } from '../centre/centre.js';
import type { Command } from '../centre/request.js';
import { dayOf } from '../game/date.js';
import type { Game } from '../game/game.js';
import type { Step } from '../log/step.js';

/** What the demo's bowlers play on. */
export interface Stage {
  readonly centre: Centre;
  isOpen(): boolean;
  /** Waits for as long as so many balls take. */
  pause(balls: number): Promise<void>;
  /** Null if it was refused. */
  submit(command: Command): Promise<Step | null>;
}

export async function gameAfter(stage: Stage, command: Command): Promise<Game | undefined> {
  const step = await stage.submit(command);
  return step?.kind === 'game' ? step.after : undefined;
}

/** Bowlers know their games by the series, so they follow a move and leave all others alone. */
export function onALane({ centre }: Stage, seriesId: string | undefined): Game | undefined {
  return [...centre.occupied.values()].find((game) => game.seriesId === seriesId);
}

export function weeksAgo(weeks: number): string {
  return dayOf(new Date(Date.now() - weeks * 7 * 86_400_000));
}
