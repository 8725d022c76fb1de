import type { VNode } from 'preact';
import { useChanges } from '../client/changes.js';
import type { Change } from '../client/outbox.js';
import { ChangeLine, useShownHere } from '../ui/change-list.js';
import type { Night } from './night.js';
import { isStarting, startMatch, startOf } from './starting.js';

/** One press starts every match that hasn't begun. Those that couldn't start are listed below it. */
export function StartWeek({ night }: { night: Night }): VNode | null {
  useChanges();
  const toStart = night.matches.filter(({ status }) => status === 'SCHEDULED');
  if (toStart.length === 0) return null;
  const refusals = toStart
    .flatMap((match) => startOf(night, match) ?? [])
    .filter(({ state }) => state === 'refused');

  function start(): void {
    if (toStart.some((match) => isStarting(night, match))) return;
    for (const match of toStart) startMatch(night, match);
  }

  return (
    <div class="stack">
      <button
        class="primary start"
        aria-disabled={toStart.some((match) => isStarting(night, match))}
        onClick={start}
      >
        Start {toStart.length < night.matches.length && 'the rest of '}week {night.week}
      </button>
      {refusals.map((change) => (
        <NotStarted key={change.id} change={change} />
      ))}
    </div>
  );
}

function NotStarted({ change }: { change: Change }): VNode {
  useShownHere(change.id);
  return <ChangeLine change={change} />;
}
