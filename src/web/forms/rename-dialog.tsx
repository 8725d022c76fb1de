import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RenamePreviewDocument, type RenamePreviewQuery } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { gamesIn } from '../scoreboard/words.js';
import { ChangeForm } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Refusal } from '../ui/notices.js';
import { isolated } from '../ui/text.js';
import { NameField } from './name-field.js';
import { renameEverywhere } from './rename.js';

interface Props {
  readonly name: string;
  /** The new name, until another is typed. */
  readonly usual?: string;
  readonly onDone: (newName: string) => void;
  readonly onClose: () => void;
}

export function RenameDialog({ name, usual = '', onDone, onClose }: Props): VNode {
  const [typed, setTyped] = useState(usual);
  const [running, setRunning] = useState(false);
  const asked = typed.trim() && !running ? { name, newName: typed } : null;
  const { data, refusal, isLatest } = useQuery(RenamePreviewDocument, asked);
  const preview = isLatest ? data?.renamePreview : undefined;
  // When two records are joined, the server gives the name as the other one spells it.
  const newName = preview?.newName ?? typed.trim();
  const doubt = (): string | undefined =>
    preview?.joins
      ? `This can’t be undone. Press again to join ${isolated(name)} to ${isolated(newName)}.`
      : undefined;

  function start(): string {
    setRunning(true);
    return renameEverywhere(name, newName, (ending) => {
      if (ending === 'done') onDone(newName);
      if (ending === 'refused') setRunning(false);
      if (ending === 'stopped') onClose();
    });
  }

  return (
    <Dialog title={`Rename ${isolated(name)}`} onClose={onClose}>
      <ChangeForm
        action={preview?.joins ? 'Join the two' : 'Rename'}
        isReady={!!preview}
        doubt={doubt}
        onSubmit={start}
      >
        <fieldset disabled={running}>
          <label>
            New name, or the spelling to join
            <NameField name="newName" usual={usual} onChange={setTyped} />
          </label>
        </fieldset>
        <div class="stack" aria-live="polite">
          {preview && <Preview name={name} newName={newName} preview={preview} />}
          {running && <p>Renaming. Stay on this page until it is done.</p>}
        </div>
        <Refusal text={isLatest ? refusal : undefined} />
      </ChangeForm>
    </Dialog>
  );
}

interface PreviewProps {
  readonly name: string;
  readonly newName: string;
  readonly preview: RenamePreviewQuery['renamePreview'];
}

function Preview({ name, newName, preview: { games, leagues, joins } }: PreviewProps): VNode {
  const [from, to] = [name, newName].map(isolated);
  return (
    <>
      <p>
        <strong>{gamesIn(games)}</strong> will move from {from} to {to}, counted or not.
      </p>
      {leagues.length > 0 && <p>So will their place in {leagues.map(isolated).join(', ')}.</p>}
      {joins && (
        <p>
          There is a {to} here already, so the two will become one person.
          {leagues.length > 0 &&
            ' A league that has both works out its averages and standings again.'}
        </p>
      )}
    </>
  );
}
