import './change-list.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { outbox, useChanges } from '../client/changes.js';
import { isPending, type Change } from '../client/outbox.js';
import { useTick } from '../client/use-tick.js';

/** How long a change that went well is kept. A keypad's isn't shown, but its replica needs it until the event has surely come. */
const KEPT_MS = { quick: 2000, late: 8000, keypad: 60_000 };
/** How often the list looks for changes that a tab left behind when it closed. */
const RESEND_MS = 5000;

/** The changes that an open form is showing itself. */
const shownInForms = new Set<string>();
let redrawList: (() => void) | undefined;

/** Keeps a change off the page's list for as long as a form shows it. */
export function useShownHere(id: string | undefined): void {
  useLayoutEffect(() => {
    if (!id) return;
    shownInForms.add(id);
    redrawList?.();
    return () => {
      shownInForms.delete(id);
      redrawList?.();
    };
  }, [id]);
}

/** Sends this browser's changes, and shows each that is on its way and how it ended. Bad news stays until it is dismissed. */
export function ChangeList({ only }: { only?: (change: Change) => boolean }): VNode {
  const changes = useChanges();
  const [, setTimes] = useState(0);
  redrawList = () => setTimes((times) => times + 1);
  useEffect(() => void outbox.sendAll(), [useTick(RESEND_MS)]);

  useEffect(() => {
    const timers = changes.map(({ id, endedAt, reason, late, command }) => {
      if (endedAt === undefined || reason) return undefined;
      const kept = KEPT_MS[command ? 'keypad' : late ? 'late' : 'quick'];
      return window.setTimeout(() => outbox.dismiss(id), endedAt + kept - Date.now());
    });
    return () => timers.forEach((timer) => window.clearTimeout(timer));
  }, [changes]);

  const shown = changes.filter(
    (change) =>
      !shownInForms.has(change.id) && !showsOnTheSheet(change) && (only?.(change) ?? true),
  );
  const waiting = shown.filter(isPending);
  const ended = shown.filter((change) => !isPending(change));
  const withReasons = ended.filter(({ reason }) => reason);
  const lines = (list: Change[]): VNode[] =>
    list.map((change) => <ChangeLine key={change.id} change={change} />);
  return (
    <div class="changes" aria-live="polite">
      {waiting.length > 1 ? (
        <details>
          <summary>
            {waiting.length} changes are waiting{waiting[0]?.late && ', with no answer yet'}.
          </summary>
          {lines(waiting)}
        </details>
      ) : (
        lines(waiting)
      )}
      {withReasons.length > 2 && (
        <p class="change refused">
          {withReasons.length} changes need a look:
          <button onClick={() => withReasons.forEach(({ id }) => outbox.dismiss(id))}>
            OK to all
          </button>
        </p>
      )}
      {lines(ended)}
    </div>
  );
}

/** A keypad's change needs no line here, since the score sheet shows it, unless it is slow or went wrong. */
function showsOnTheSheet(change: Change): boolean {
  return !!change.command && !change.reason && !(change.late && isPending(change));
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
        <button type="button" aria-label={`Cancel ${what}`} onClick={() => outbox.cancel(id)}>
          Cancel
        </button>
      )}
      {reason && !isPending(change) && (
        <button type="button" onClick={() => outbox.dismiss(id)}>
          OK
        </button>
      )}
    </p>
  );
}
