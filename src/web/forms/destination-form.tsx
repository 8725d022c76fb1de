import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GlanceFragment, TotalsFragment } from '../client/generated.js';
import { lanesIn } from '../scoreboard/words.js';
import { ChangeForm } from '../ui/change-form.js';
import { TextField } from '../ui/fields.js';
import { Refusal } from '../ui/notices.js';
import { describeOccupant, gamesOn, LaneField, useOccupant } from './lane-field.js';
import type { Lanes } from './use-lanes.js';

export interface Destination {
  /** As `moveGame` and `nextGame` take them. */
  readonly variables: { toLane: string; toSecondLane: string | null; replacing: string[] };
  /** Such as "lanes 7 and 8". */
  readonly words: string;
  /** The parties that lose their lanes. */
  readonly displaced: readonly GlanceFragment[];
}

interface Props {
  readonly game: TotalsFragment;
  readonly lanes: Lanes;
  /** The button's words, as a rule and when it takes a lane from a party. */
  readonly action: string;
  readonly actionIfTaken: string;
  /** What becomes of such a party. */
  readonly ifTaken: string;
  readonly onSubmit: (destination: Destination) => string;
  readonly onDone: () => void;
}

/** Asks which lane or pair a party goes to. */
export function DestinationForm({ game, lanes, onSubmit, onDone, ...words }: Props): VNode {
  const [toLane, choose] = useState('');
  const [second, chooseSecond] = useState('');
  const toSecondLane = second.trim() || null;
  const onFirst = useOccupant(toLane, lanes, game.gameId);
  const onSecond = useOccupant(second, lanes, game.gameId);
  const isAnother = onSecond?.game.gameId !== onFirst?.game.gameId;
  const occupants = [onFirst, isAnother && onSecond].filter((each) => !!each);
  const evicts = occupants.length > 0 && occupants.every(({ game }) => !game.match);
  const destination = {
    variables: { toLane, toSecondLane, replacing: gamesOn([toLane, second], lanes) },
    words: lanesIn({ lanes: toSecondLane ? [toLane, toSecondLane] : [toLane] }),
    displaced: occupants.map(({ game }) => game),
  };
  return (
    <ChangeForm
      action={evicts ? words.actionIfTaken : words.action}
      onSubmit={() => onSubmit(destination)}
      onDone={onDone}
    >
      <LaneField label="To lane" lanes={lanes} lane={toLane} choose={choose} />
      {(game.lanes.length > 1 || game.teams.length > 0) && (
        <TextField label="Second lane, or none to carry on on one" onChange={chooseSecond} />
      )}
      {occupants.map((each) => (
        <Refusal text={describeOccupant(each, words.ifTaken)} />
      ))}
    </ChangeForm>
  );
}
