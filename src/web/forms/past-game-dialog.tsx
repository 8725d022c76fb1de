import type { VNode } from 'preact';
import { dayOf } from '../../game/date.js';
import { readName } from '../../game/names.js';
import { badInput } from '../../rules/refusal.js';
import { submit } from '../client/changes.js';
import { RecordGameDocument } from '../client/generated.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { NumberField, TextField } from '../ui/fields.js';
import { dayIn, isolated } from '../ui/text.js';
import { NameField } from './name-field.js';
import { TagsField, tagsIn } from './tags-field.js';

interface Props {
  /** Without a name, the dialog has a field for it. */
  readonly name?: string;
  readonly onClose: () => void;
}

export function PastGameDialog({ name, onClose }: Props): VNode {
  function save(fields: Fields): string {
    const { text, number } = fields;
    const bowler = {
      name: readName(name ?? text('name')),
      score: number('score'),
      notation: text('marks').trim() || null,
    };
    if (bowler.score === null && !bowler.notation) throw badInput('Give the total or the marks.');
    const date = text('date');
    return submit(`${isolated(bowler.name)}’s game of ${dayIn(date)}`, RecordGameDocument, {
      date,
      bowler,
      tags: tagsIn(fields),
    });
  }

  return (
    <Dialog title={name ? `A past game of ${isolated(name)}` : 'A past game'} onClose={onClose}>
      <ChangeForm action="Add game" doubt={doubtDate} onSubmit={save} onDone={onClose}>
        {!name && (
          <label>
            Bowler <NameField name="name" />
          </label>
        )}
        <div class="fields">
          <TextField label="Date" name="date" type="date" data-first required />
          <NumberField label="Total" name="score" />
        </div>
        <TextField label="Or the marks" name="marks" placeholder="Such as X 7/ 9- and so on" />
        <TagsField />
      </ChangeForm>
    </Dialog>
  );
}

function doubtDate({ text }: Fields): string | undefined {
  const date = text('date');
  // A year that is typed as 25 is sent as 0025.
  if (date >= '1900' && date <= dayOf(new Date())) return undefined;
  return `Was it really bowled on ${dayIn(date)}? Press again if so.`;
}
