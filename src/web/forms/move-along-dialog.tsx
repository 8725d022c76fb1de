import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import {
  NextGameDocument,
  WatchVersionDocument,
  type TotalsFragment,
} from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { useMatch } from '../scoreboard/use-match.js';
import { nextGameNumber, partyOf } from '../scoreboard/words.js';
import { Dialog } from '../ui/dialog.js';
import { DestinationForm, type Destination } from './destination-form.js';
import { useLanes } from './use-lanes.js';

interface Props {
  readonly game: TotalsFragment;
  readonly onClose: () => void;
}

/** Starts a party's next game on other lanes. A squad moves together, so it then asks about each party that lost its lane. */
export function MoveAlongDialog({ game: first, onClose }: Props): VNode {
  const [lanes = new Map()] = useLanes();
  const [[game = first, ...waiting], setParties] = useState<TotalsFragment[]>([first]);
  const displaced = useRef<readonly TotalsFragment[]>([]);
  const number = nextGameNumber(game, useMatch(game));

  const { gameId } = game;
  const { state: stored } = useLive(
    WatchVersionDocument,
    { gameId },
    (data) => data.scoreboardUpdated,
  );
  // The game may be corrected while this is open. A keypad's copy may be ahead, with changes that are waiting.
  const expectedVersion = Math.max(game.version, stored?.gameId === gameId ? stored.version : 0);

  function start(destination: Destination): string {
    displaced.current = destination.displaced;
    return submit(`Game ${number} of ${partyOf(game)} on ${destination.words}`, NextGameDocument, {
      gameId,
      expectedVersion,
      ...destination.variables,
    });
  }

  function goOn(): void {
    const parties = [...waiting, ...displaced.current];
    if (parties.length > 0) setParties(parties);
    else onClose();
  }

  return (
    <Dialog key={gameId} title={`Where is game ${number} for ${partyOf(game)}?`} onClose={onClose}>
      <DestinationForm
        game={game}
        lanes={lanes}
        action={`Start game ${number}`}
        actionIfTaken={`Take the lane, and start game ${number}`}
        ifTaken="You will be asked where they go."
        onSubmit={start}
        onDone={goOn}
      />
      {waiting.length > 0 && (
        <p class="quiet">Also waiting for a lane: {waiting.map(partyOf).join('; ')}.</p>
      )}
    </Dialog>
  );
}
