import './add-games.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Report } from '../../spreadsheets/report.js';
import { reportUnfinished } from '../client/changes.js';
import { Refused } from '../client/refused.js';
import { NameField } from '../forms/name-field.js';
import { TagsField, tagsIn } from '../forms/tags-field.js';
import { gamesIn } from '../scoreboard/words.js';
import { fieldsOf } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Menu, TextField } from '../ui/fields.js';
import { Refusal } from '../ui/notices.js';
import { FileReport } from './file-report.js';
import { sendFile } from './send-file.js';

/** So that the file isn't sent for each letter of a name. */
const TYPING_MS = 300;
const BROKEN_OFF =
  'The file changed, or the connection broke. Choose it again: no game is added twice.';

const ORDERS = { '': 'As the file shows', 'day-first': 'Day first', 'month-first': 'Month first' };

const ON_CONFLICT = {
  '': 'Hold the file’s games back',
  replace: 'Replace games from earlier files',
  also: 'Add beside the games that are there',
};

interface Asked {
  readonly file: File;
  readonly choices: string;
  readonly isPreview: boolean;
}

interface Answer {
  readonly to: Asked;
  readonly report?: Report;
  readonly refusal?: string;
}

/** What was chosen for `conflicted` is never carried over to another file. */
function previewOf(form: HTMLFormElement, conflicted?: File): Asked | undefined {
  const file = (form.elements.namedItem('file') as HTMLInputElement).files?.[0];
  const fields = fieldsOf(form);
  const choices = new URLSearchParams([
    ...['name', 'date', 'order'].map((name) => [name, fields.text(name)]),
    ...tagsIn(fields).map((tag) => ['tag', tag]),
  ]);
  const onConflict = file === conflicted && fields.text('onConflict');
  if (onConflict) choices.set(onConflict, 'true');
  return file && { file, choices: choices.toString(), isPreview: true };
}

/** Only ever the answer to what is asked now, so that what is added is what was shown. */
function useAnswer(asked: Asked | undefined): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (!asked) return;
    const stop = new AbortController();
    const choices = new URLSearchParams(asked.choices + (asked.isPreview ? '&dryRun' : ''));
    const send = (): void =>
      void sendFile(asked.file, choices, stop.signal, (report) =>
        setAnswer({ to: asked, report }),
      ).catch((error: unknown) => {
        if (stop.signal.aborted) return;
        setAnswer({ to: asked, refusal: error instanceof Refused ? error.message : BROKEN_OFF });
      });
    const timer = window.setTimeout(send, asked.isPreview ? TYPING_MS : 0);
    return () => {
      window.clearTimeout(timer);
      stop.abort();
    };
  }, [asked]);
  return answer?.to === asked ? answer : undefined;
}

/** If the dialog or the page is closed while a file is being added, the list of changes says how far it got. */
function useWordIfCutOff(file: File | undefined, added: number): void {
  const now = useRef({ file, added });
  now.current = { file, added };
  useEffect(() => {
    function leaveWord(): void {
      const { file, added } = now.current;
      if (!file) return;
      const reason = `It was stopped after ${gamesIn(added)} or a few more. Add it again for the rest: no game is added twice.`;
      reportUnfinished(`The rest of ${file.name}`, reason);
    }
    window.addEventListener('pagehide', leaveWord);
    return () => {
      window.removeEventListener('pagehide', leaveWord);
      leaveWord();
    };
  }, []);
}

export function AddGamesDialog({ onClose }: { onClose: () => void }): VNode {
  const [asked, setAsked] = useState<Asked>();
  const { report, refusal } = useAnswer(asked) ?? {};
  const isAdding = asked?.isPreview === false && !report?.done && !refusal;
  const isAdded = asked?.isPreview === false && report?.done;
  useWordIfCutOff(isAdding ? asked.file : undefined, report?.added ?? 0);
  // The choice is offered once a file needs it, and stays while that file is read again.
  const conflicted = useRef<File | undefined>(undefined);
  if (report?.heldBack) conflicted.current = asked?.file;
  const toAdd = asked?.isPreview && report?.done ? report.added : 0;
  const andVoid = toAdd > 0 && report?.voided ? ` and void ${report.voided.toLocaleString()}` : '';

  return (
    <Dialog title="Add past games" onClose={onClose}>
      <form
        class="stack add-games"
        onInput={(event) => setAsked(previewOf(event.currentTarget, conflicted.current))}
        onSubmit={(event) => event.preventDefault()}
      >
        <fieldset class="stack" disabled={isAdding}>
          <label>
            A spreadsheet: CSV, TSV or xlsx
            <input
              type="file"
              name="file"
              accept=".csv,.tsv,.txt,.xlsx"
              data-first
              // Otherwise choosing the same file, once it is mended, would go unnoticed.
              onClick={(event) => {
                event.currentTarget.value = '';
                setAsked(undefined);
              }}
            />
          </label>
          <div class="fields">
            <label>
              Bowler, if it has none
              <NameField name="name" />
            </label>
            <TextField label="Date, if it has none" type="date" name="date" />
            <Menu label="Day and month" name="order" options={Object.entries(ORDERS)} />
            <TagsField />
          </div>
          {asked && asked.file === conflicted.current && (
            <Menu
              label="Where a day differs"
              name="onConflict"
              options={Object.entries(ON_CONFLICT)}
            />
          )}
        </fieldset>
        {asked && !report && !refusal && <progress aria-label="Reading the file" />}
        <Refusal text={refusal} />
        {asked && report && <FileReport report={report} isPreview={asked.isPreview} />}
        {isAdded ? (
          <button type="button" onClick={onClose}>
            Done
          </button>
        ) : (
          <button
            type="button"
            class="primary"
            disabled={toAdd === 0}
            onClick={() => setAsked(asked && { ...asked, isPreview: false })}
          >
            {isAdding ? 'Adding…' : `Add ${toAdd > 0 ? gamesIn(toAdd) : 'games'}${andVoid}`}
          </button>
        )}
      </form>
    </Dialog>
  );
}
