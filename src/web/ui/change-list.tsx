import './change-list.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import {
  allChanges,
  cancel,
  dismiss,
  isPending,
  useChanges,
  type Change,
} from '../client/changes.js';

/** How long good news stays, and how long bad news does before a later success may clear it. */
const QUICK_MS = 2000;
const TO_READ_MS = 8000;

/** The changes that an open form is showing itself. */
const inForms = new Set<string>();
let showAgain: (() => void) | undefined;

/** Keeps a change off the page's list for as long as a form shows it. */
export function useShownHere(id: string | undefined): void {
  useLayoutEffect(() => {
    if (!id) return;
    inForms.add(id);
    showAgain?.();
    return () => {
      inForms.delete(id);
      showAgain?.();
      // A refusal has been seen there. Any other news is still to be told.
      if (allChanges().some((each) => each.id === id && each.state === 'refused')) dismiss(id);
    };
  }, [id]);
}

/** Every change that is on its way, and how each ended. */
export function ChangeList(): VNode {
  const changes = useChanges();
  const [, setTimes] = useState(0);
  showAgain = () => setTimes((times) => times + 1);

  useEffect(() => {
    const timers = changes.map((change) => {
      const until = shownUntil(change, changes);
      return until ? window.setTimeout(() => dismiss(change.id), until - Date.now()) : undefined;
    });
    return () => timers.forEach((timer) => window.clearTimeout(timer));
  }, [changes]);

  return (
    <div class="changes" aria-live="polite">
      {changes
        .filter((change) => !inForms.has(change.id) && !showsOnTheSheet(change))
        .map((change) => (
          <ChangeLine key={change.id} change={change} />
        ))}
    </div>
  );
}

function showsOnTheSheet({ chain, state, late, reason }: Change): boolean {
  return chain !== undefined && state === 'entered' && !late && !reason;
}

/** Bad news stays until it is dismissed, or has had time to be read and something later has worked. */
function shownUntil(change: Change, all: readonly Change[]): number | null {
  const { state, late, reason, endedAt } = change;
  if (endedAt === undefined) return null;
  if (state === 'cancelled' || (state === 'entered' && !reason)) {
    return endedAt + (late ? TO_READ_MS : QUICK_MS);
  }
  const movedOn = all.some(
    (each) => each.state === 'entered' && (each.endedAt ?? 0) > endedAt + TO_READ_MS,
  );
  return movedOn ? endedAt : null;
}

const ENDINGS: Record<Change['state'], string> = {
  waiting: 'waiting to be sent.',
  sending: 'sending…',
  cancelling: 'cancelling…',
  entered: 'entered.',
  refused: 'not entered.',
  cancelled: 'cancelled.',
};

export function ChangeLine({ change }: { change: Change }): VNode {
  const { id, what, state, late, reason } = change;
  const stuck = state === 'sending' && late;
  return (
    <p class={`change ${state}`} role={state === 'refused' ? 'alert' : undefined}>
      <span>
        <strong>{what}:</strong>{' '}
        {stuck ? 'no answer yet. Still trying, and it will count only once.' : ENDINGS[state]}{' '}
        {reason}
      </span>
      {isPending(change) && state !== 'cancelling' && (
        <button type="button" aria-label={`Cancel ${what}`} onClick={() => cancel(id)}>
          Cancel
        </button>
      )}
      {reason && (
        <button type="button" onClick={() => dismiss(id)}>
          OK
        </button>
      )}
    </p>
  );
}
