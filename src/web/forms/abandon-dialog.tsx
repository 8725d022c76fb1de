import type { VNode } from 'preact';
import { submit } from '../client/changes.js';
import { AbandonGameDocument } from '../client/generated.js';
import { lanesIn, partyOf, type Party } from '../scoreboard/words.js';
import { Confirm } from '../ui/confirm.js';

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
