import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeOccupant, gamesOn, LaneField, useOccupant } from '../forms/lane-field.js';
import { StartForm } from '../forms/start-form.js';
import type { Lanes } from '../forms/use-lanes.js';
import { Dialog } from '../ui/dialog.js';
import { Refusal } from '../ui/notices.js';

interface Props {
  readonly lane?: string;
  readonly lanes: Lanes;
  readonly onClose: () => void;
}

/** With no `lane`, it asks for one. */
export function StartDialog({ lane, lanes, onClose }: Props): VNode {
  const [chosen, choose] = useState(lane ?? '');
  const [second, chooseSecond] = useState('');
  const occupant = [useOccupant(chosen, lanes), useOccupant(second, lanes)].find(Boolean);
  return (
    <Dialog title={lane ? `Start a game on lane ${lane}` : 'Start a game'} onClose={onClose}>
      <StartForm
        lane={chosen}
        canPair
        replacing={gamesOn([chosen, second], lanes)}
        onSecondLane={chooseSecond}
        onDone={onClose}
      >
        {!lane && <LaneField label="Lane" lanes={lanes} lane={chosen} choose={choose} />}
        <Refusal text={occupant && describeOccupant(occupant, 'Taking it ends their series.')} />
      </StartForm>
    </Dialog>
  );
}
