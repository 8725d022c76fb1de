import type { BoardFragment, GameStatus } from '../client/generated.js';

export const STATUS: Record<GameStatus, string> = {
  IN_PROGRESS: 'In progress',
  FINISHED: 'Finished',
  ABANDONED: 'Abandoned',
};

/** Such as "Game 2 · 9-pin no-tap". */
export function describeGame({ gameNumber, rules }: BoardFragment): string {
  const parts = [
    `Game ${gameNumber}`,
    rules.noTap && `${rules.noTap}-pin no-tap`,
    rules.scoring === 'CURRENT_FRAME' && 'Current-frame scoring',
  ];
  return parts.filter(Boolean).join(' · ');
}

export function dateAndTime(instant: string): string {
  return new Date(instant).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
