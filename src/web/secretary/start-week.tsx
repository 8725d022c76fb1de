import type { VNode } from 'preact';
import { useChanges } from '../client/changes.js';
import type { Night } from './night.js';
import { isStarting, startMatch } from './starting.js';

/** One press starts every match that hasn't begun.  */
export function StartWeek({ night }: { night: Night }): VNode | null {
  useChanges();
  const toStart = night.matches.filter(({ status }) => status === 'SCHEDULED');
  if (toStart.length === 0) return null;

  const isBusy = (): boolean => toStart.some((match) => isStarting(night, match));

  function start(): void {
    if (!isBusy()) for (const match of toStart) startMatch(night, match);
  }

  return (
    <button class="primary start" aria-disabled={isBusy()} onClick={start}>
      Start {toStart.length < night.matches.length && 'the rest of '}week {night.week}
    </button>
  );
}
