import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isPending, submit, useChanges, type Change } from '../client/changes.js';
import {
  UpdateBowlerDocument,
  type BowlerFragment,
  type UpdateBowlerMutationVariables,
} from '../client/generated.js';
import { useShownHere } from '../ui/change-list.js';
import { isolated } from '../ui/text.js';

export type BowlerChanges = Omit<UpdateBowlerMutationVariables, 'gameId' | 'bowlerNumber'>;

export type BowlerButton = (
  action: string,
  bowler: BowlerFragment,
  changes: BowlerChanges,
) => VNode;

/** Makes buttons that each change a bowler at a tap. `change` is the latest, for the dialog to show. */
export function useBowlerButtons(gameId: string): { button: BowlerButton; change?: Change } {
  const [changeId, setChangeId] = useState<string>();
  const change = useChanges().find(({ id }) => id === changeId);
  useShownHere(changeId);

  function button(action: string, bowler: BowlerFragment, changes: BowlerChanges): VNode {
    const what = `${action}: ${isolated(bowler.name)}`;
    const variables = { gameId, bowlerNumber: bowler.number, ...changes };
    function send(): void {
      // On a slow link the button is still there to be tapped again.
      if (change?.what === what && isPending(change)) return;
      setChangeId(submit(what, UpdateBowlerDocument, variables));
    }
    return (
      <button aria-label={what} onClick={send}>
        {action}
      </button>
    );
  }

  return { button, change };
}
