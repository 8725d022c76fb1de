import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isAbsent } from '../../game/game.js';
import { sameName } from '../../game/names.js';
import { submit } from '../client/changes.js';
import { UpdateBowlerDocument, type ReportFragment } from '../client/generated.js';
import { NameField } from '../forms/name-field.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Menu, NumberField, Tick } from '../ui/fields.js';
import { isolated } from '../ui/text.js';

type Bowler = ReportFragment['bowlers'][number];

interface Props {
  readonly game: ReportFragment;
  readonly onClose: () => void;
}

/** Corrects one bowler's name or total, in this game alone. */
export function BowlerDialog({ game, onClose }: Props): VNode {
  const { bowlers } = game;
  const [number, choose] = useState(bowlers[0]?.number);
  const bowler = bowlers.find((each) => each.number === number);
  return (
    <Dialog title="Correct a name or total" onClose={onClose}>
      {bowlers.length > 1 && (
        <Menu
          label="Bowler"
          chosen={number}
          options={bowlers.map((each) => [each.number, `${isolated(each.name)}, ${each.score}`])}
          onChange={(chosen) => choose(Number(chosen))}
        />
      )}
      {bowler && <BowlerForm key={number} game={game} bowler={bowler} onClose={onClose} />}
    </Dialog>
  );
}

function BowlerForm({ game, bowler, onClose }: Props & { bowler: Bowler }): VNode {
  const [first] = useState(bowler);
  const whose = `${isolated(first.name)}’s`;

  const hidesFrames =
    first.scoreGiven && !isAbsent(first) && first.frames.some(({ balls }) => balls.length > 0);

  // Only what was changed here is sent.
  const changesIn = ({ text, number }: Fields): { name?: string; score?: number | null } => ({
    ...(text('name').trim() !== first.name && { name: text('name') }),
    ...(number('score') !== first.score && { score: number('score') }),
  });

  function doubt(fields: Fields): string | undefined {
    const { name = '', score } = changesIn(fields);
    const twin = game.bowlers.find((each) => each !== bowler && sameName(each.name, name));
    const doubts = [
      twin && `${isolated(twin.name)} is in this game already.`,
      score !== undefined &&
        !bowler.scoreGiven &&
        `This total will take the place of ${whose} frames${bowler.finished ? '' : ', and end their game'}.`,
      name &&
        isAbsent(bowler) &&
        !fields.text('bowled') &&
        'It will still be a score that no one bowled.',
    ].filter(Boolean);
    return doubts.length > 0 ? `${doubts.join(' ')} Press again to go on.` : undefined;
  }

  function save(fields: Fields): string | void {
    const changes = changesIn(fields);
    const wasBowled = !!fields.text('bowled');
    if (Object.keys(changes).length === 0 && !wasBowled) return;
    return submit(`Correcting ${whose} game`, UpdateBowlerDocument, {
      gameId: game.gameId,
      expectedVersion: game.version,
      bowlerNumber: bowler.number,
      ...changes,
      // Giving a role with no score takes a total off.
      ...(changes.score === null && { role: bowler.role }),
      ...(wasBowled && { role: 'BOWLER' as const, score: fields.number('score') }),
    });
  }

  return (
    <ChangeForm
      action="Save"
      replaces={JSON.stringify([bowler.name, bowler.score])}
      doubt={doubt}
      onSubmit={save}
      onDone={onClose}
    >
      <label>
        Name <NameField name="name" usual={first.name} />
      </label>
      <NumberField
        label="Total, without handicap"
        name="score"
        usual={first.score}
        required={!hidesFrames}
      />
      {isAbsent(first) && <Tick label="They bowled it, so it counts for them" name="bowled" />}
      <p class="quiet">
        {hidesFrames && 'Leave it empty to count the frames again. '}
        {game.match &&
          'In a league’s game another name is a substitute, who brings their own handicap. '}
        To mend a spelling in every game, the desk can rename the bowler on their own page.
      </p>
    </ChangeForm>
  );
}
