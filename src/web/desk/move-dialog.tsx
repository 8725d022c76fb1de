import type { VNode } from 'preact';
import { submit } from '../client/changes.js';
import { MoveGameDocument, type GlanceFragment } from '../client/generated.js';
import { DestinationForm } from '../forms/destination-form.js';
import type { Lanes } from '../forms/use-lanes.js';
import { lanesIn, partyOf } from '../scoreboard/words.js';
import { Dialog } from '../ui/dialog.js';

interface Props {
  readonly game: GlanceFragment;
  readonly lanes: Lanes;
  readonly onClose: () => void;
}

export function MoveDialog({ game, lanes, onClose }: Props): VNode {
  const seen = { gameId: game.gameId, expectedVersion: game.version, fromLane: game.lane };
  return (
    <Dialog title={`Move ${partyOf(game)} from ${lanesIn(game)}`} onClose={onClose}>
      <DestinationForm
        game={game}
        lanes={lanes}
        action="Move game"
        actionIfTaken="Take the lane, and move"
        ifTaken="Taking it ends their series."
        onSubmit={({ variables, words }) =>
          submit(`Moving ${partyOf(game)} to ${words}`, MoveGameDocument, { ...seen, ...variables })
        }
        onDone={onClose}
      />
    </Dialog>
  );
}
