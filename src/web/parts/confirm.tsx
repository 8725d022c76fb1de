import type { ComponentChildren, VNode } from 'preact';
import { submit } from '../client/changes.js';
import { AbandonGameDocument } from '../client/generated.js';
import { ChangeForm } from './change-form.js';
import { Dialog } from './dialog.js';
import { lanesIn, partyOf, type Party } from './words.js';

interface Props {
  readonly title: string;
  readonly action: string;
  /** Returns the id of the change that it submitted. */
  readonly onConfirm: () => string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Asks before a change that can't be made by a slip. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <ChangeForm action={action} onSubmit={onConfirm} onDone={onClose}>
        <p>{children}</p>
      </ChangeForm>
    </Dialog>
  );
}

interface AbandonProps {
  readonly game: Party & { gameId: string; lanes: readonly string[]; match?: object | null };
  readonly onClose: () => void;
}

export function AbandonDialog({ game, onClose }: AbandonProps): VNode {
  const { gameId } = game;
  return (
    <Confirm
      title={`Abandon the game on ${lanesIn(game)}?`}
      action="Abandon game"
      onConfirm={() =>
        submit(`Abandoning the game on ${lanesIn(game)}`, AbandonGameDocument, { gameId })
      }
      onClose={onClose}
    >
      This stops the game of {partyOf(game)}.{' '}
      {game.match
        ? 'It won’t count in the match, and can be bowled again.'
        : 'The scores stay as they are, and the lane can take another game.'}
    </Confirm>
  );
}
