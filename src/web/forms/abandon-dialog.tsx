import type { VNode } from 'preact';
import type { TotalsFragment } from '../client/generated.js';
import { lanesIn, partyOf } from '../scoreboard/words.js';
import type { Submitted } from '../ui/change-form.js';
import { Confirm } from '../ui/confirm.js';

interface Props {
  readonly game: TotalsFragment;
  readonly onAbandon: (what: string) => Submitted;
  readonly onClose: () => void;
}

export function AbandonDialog({ game, onAbandon, onClose }: Props): VNode {
  return (
    <Confirm
      title={`Abandon the game on ${lanesIn(game)}?`}
      action="Abandon game"
      onConfirm={() => onAbandon(`Abandoning the game on ${lanesIn(game)}`)}
      onClose={onClose}
    >
      This stops the game of {partyOf(game)}.{' '}
      {game.match
        ? 'It won’t count in the match, and can be bowled again.'
        : 'The scores stay as they are, and the lane can take another game.'}
    </Confirm>
  );
}
