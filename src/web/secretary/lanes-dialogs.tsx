// The dialogs that put a match on lanes.
import type { VNode } from 'preact';
import { laneNamed } from '../../game/lanes.js';
import { submit } from '../client/changes.js';
import { LanesDocument, MoveGameDocument, type LanesQuery } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { lanesIn } from '../scoreboard/words.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { TextField, Tick } from '../ui/fields.js';
import type { MatchProps } from './league.js';
import { startMatch } from './start-match.js';
import { matchName } from './words.js';

/** The centre's lanes. Undefined until known, and on a private server, which doesn't list them to a league's key. */
type Lanes = LanesQuery['lanes'] | undefined;

export function StartDialog({ week, match, onClose }: MatchProps): VNode {
  const verb = match.status === 'SCHEDULED' ? 'Start' : 'Resume';
  const all = useQuery(LanesDocument, {}).data?.lanes;
  return (
    <Dialog title={`${verb} ${matchName(week, match)}`} onClose={onClose}>
      <ChangeForm
        action={`${verb} match`}
        onSubmit={(fields) => startMatch(week, match, pairIn(fields), fields.text('warmUp') !== '')}
        onDone={onClose}
      >
        <PairFields lanes={match.lanes} all={all} />
        <Tick label="Warm up first" name="warmUp" usual />
      </ChangeForm>
    </Dialog>
  );
}

export function MoveDialog({
  week,
  match,
  gameId,
  onClose,
}: MatchProps & { gameId: string }): VNode {
  const name = matchName(week, match);
  const all = useQuery(LanesDocument, {}).data?.lanes;
  const occupiedLanes = (fields: Fields): Lanes =>
    all?.filter(
      ({ id, scoreboard }) =>
        pairIn(fields).map(laneNamed).includes(id) && scoreboard && scoreboard.gameId !== gameId,
    );

  function doubt(fields: Fields): string | undefined {
    const [lane] = occupiedLanes(fields) ?? [];
    return lane && `Lane ${lane.id} still has a party. Press again to take it from them.`;
  }

  function move(fields: Fields): string {
    const lanes = pairIn(fields);
    const [toLane = '', toSecondLane] = lanes;
    const what = `Moving ${name} to ${lanesIn({ lanes })}`;
    return submit(what, MoveGameDocument, {
      gameId,
      fromLane: match.lanes[0],
      toLane,
      toSecondLane,
      replacing: occupiedLanes(fields)?.flatMap(({ scoreboard }) => scoreboard?.gameId ?? []),
    });
  }
  return (
    <Dialog title={`Move ${name} from ${lanesIn(match)}`} onClose={onClose}>
      <ChangeForm action="Move match" doubt={doubt} onSubmit={move} onDone={onClose}>
        <PairFields lanes={[]} all={all} />
      </ChangeForm>
    </Dialog>
  );
}

function pairIn({ text }: Fields): string[] {
  return [text('lane').trim(), text('secondLane').trim()].filter(Boolean);
}

function PairFields({ lanes, all = [] }: { lanes: readonly string[]; all: Lanes }): VNode {
  const free = all.filter(({ scoreboard }) => !scoreboard).map(({ id }) => id);
  return (
    <>
      <div class="fields">
        <TextField label="First lane" name="lane" data-first required usual={lanes[0]} />
        <TextField label="Second lane, if any" name="secondLane" usual={lanes[1]} />
      </div>
      {free.length > 0 && <p class="quiet">Free lanes: {free.join(', ')}.</p>}
    </>
  );
}
