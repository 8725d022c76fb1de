import type { VNode } from 'preact';
import { UpdateMatchDocument } from '../client/generated.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { dayIn } from '../ui/text.js';
import { addressOf, type MatchProps } from './league.js';
import { PreviewedForm } from './previewed-form.js';
import { matchName } from './words.js';

export function PostponeDialog({ week, match, onClose }: MatchProps): VNode {
  const name = matchName(week, match);
  const { team } = addressOf(week, match);
  return (
    <Dialog title={`The date of ${name}`} onClose={onClose}>
      <PreviewedForm
        league={week.league}
        operation={UpdateMatchDocument}
        variablesFrom={({ text }) => ({ week: week.number, team, date: text('date') })}
        action="Save date"
        what={`The date of ${name}`}
        onDone={onClose}
      >
        <TextField label="Date" name="date" type="date" data-first required usual={match.date} />
        <p class="quiet">
          It is handicapped from the averages of that night, and its points count in week{' '}
          {week.number}. To take this back, give the week’s own date, {dayIn(week.date)}.
        </p>
      </PreviewedForm>
    </Dialog>
  );
}
