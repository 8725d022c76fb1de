import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { UpdateGameDocument, type ReportFragment } from '../client/generated.js';
import { TagsField, tagsIn } from '../forms/tags-field.js';
import { partyOf } from '../scoreboard/words.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { TextField, Tick } from '../ui/fields.js';

const VOID =
  'Void: it counts nowhere and is on no list. Only this page’s address leads back to it.';

interface Props {
  readonly game: ReportFragment;
  readonly official: boolean;
  readonly onClose: () => void;
}

/** Tags a game. The desk, or its league's key, can date and void it too. */
export function DetailsDialog({ game, official, onClose }: Props): VNode {
  const [{ gameId, date, tags, voided }] = useState(game);

  const title = `the game of ${partyOf(game)}`;

  function save(fields: Fields): string | void {
    const { text } = fields;
    // Only what was changed here is sent.
    const changes = {
      ...(text('tags') !== tags.join(', ') && { tags: tagsIn(fields) }),
      ...(official && text('date') !== date && { date: text('date') }),
      ...(official && !!text('voided') !== voided && { voided: !voided }),
    };
    if (Object.keys(changes).length === 0) return;
    return submit(`Updating ${title}`, UpdateGameDocument, {
      gameId,
      expectedVersion: game.version,
      ...changes,
    });
  }

  return (
    <Dialog title={title.replace('t', 'T')} onClose={onClose}>
      <ChangeForm
        action="Save"
        replaces={JSON.stringify([game.date, game.tags, game.voided])}
        onSubmit={save}
        onDone={onClose}
      >
        {official && <TextField label="Date" name="date" type="date" usual={date} required />}
        <TagsField tags={tags} />
        {official && game.status !== 'IN_PROGRESS' && (
          <Tick label={VOID} name="voided" usual={voided} />
        )}
      </ChangeForm>
    </Dialog>
  );
}
