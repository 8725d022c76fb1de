import type { VNode } from 'preact';
import type { BowlerChanges } from '../../game/events.js';
import type { BowlerFragment } from '../client/generated.js';
import { isolated } from '../ui/text.js';
import { orSayWhy, type Entry } from './use-entry.js';

/** A button that changes a bowler at a tap, if this keypad may. */
export function bowlerButton(
  entry: Entry,
  action: string,
  bowler: BowlerFragment,
  changes: BowlerChanges,
): VNode | false {
  const what = `${action}: ${isolated(bowler.name)}`;
  const asked = { type: 'updateBowler', bowler: bowler.number, changes } as const;
  return (
    entry.may(asked) && (
      <button aria-label={what} onClick={() => orSayWhy(() => entry.change(what, asked))}>
        {action}
      </button>
    )
  );
}
