import type { VNode } from 'preact';
import { UpdateMatchDocument } from '../client/generated.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { dayIn } from '../ui/text.js';
import { addressOf, matchName, type MatchProps } from './night.js';
import { PreviewedForm } from './previewed-form.js';

export function PostponeDialog({ night, match, onClose }: MatchProps): VNode {
  const name = matchName(night, match);
  const { week, team } = addressOf(night, match);
  return (
    <Dialog title={`The date of ${name}`} onClose={onClose}>
      <PreviewedForm
        league={night.league}
        operation={UpdateMatchDocument}
        asks={({ text }) => ({ week, team, date: text('date') })}
        action="Save date"
        what={`The date of ${name}`}
        onDone={onClose}
      >
        <TextField label="Date" name="date" type="date" data-first required usual={match.date} />
        <p class="quiet">
          It is handicapped from the averages of that night, and its points count in week {week}. To
          take this back, give the week’s own date, {dayIn(night.date)}.
        </p>
      </PreviewedForm>
    </Dialog>
  );
}
