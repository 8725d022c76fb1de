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

/** A preview waits for a pause in typing, so that the file isn't sent for each letter of a name. */
const TYPING_PAUSE_MS = 300;
const BROKEN_OFF =
  'The file changed, or the connection broke. Choose it again: no game is added twice.';

const DATE_ORDERS = {
  '': 'As the file shows',
  'day-first': 'Day first',
  'month-first': 'Month first',
};

const ON_CONFLICT = {
  '': 'Hold the file’s games back',
  replace: 'Replace games from earlier files',
  also: 'Add beside the games that are there',
};

interface Upload {
  readonly file: File;
  readonly choices: string;
  readonly isPreview: boolean;
}

interface Answer {
  readonly to: Upload;
  readonly report?: Report;
  readonly refusal?: string;
}

/** The upload that previews what the form holds. What to do about conflicts is sent only with the file that it was chosen for. */
function previewOf(form: HTMLFormElement, fileWithConflicts?: File): Upload | undefined {
  const file = (form.elements.namedItem('file') as HTMLInputElement).files?.[0];
  const fields = fieldsOf(form);
  const choices = new URLSearchParams([
    ...['name', 'date', 'order'].map((name) => [name, fields.text(name)]),
    ...tagsIn(fields).map((tag) => ['tag', tag]),
  ]);
  const onConflict = file === fileWithConflicts && fields.text('onConflict');
  if (onConflict) choices.set(onConflict, 'true');
  return file && { file, choices: choices.toString(), isPreview: true };
}

/** Sends an upload. It never gives the answer to an earlier one, so that what is added is what was previewed. */
function useAnswer(upload: Upload | undefined): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (!upload) return;
    const stop = new AbortController();
    const choices = new URLSearchParams(upload.choices + (upload.isPreview ? '&dryRun' : ''));
    const send = (): void =>
      void sendFile(upload.file, choices, stop.signal, (report) =>
        setAnswer({ to: upload, report }),
      ).catch((error: unknown) => {
        if (stop.signal.aborted) return;
        setAnswer({ to: upload, refusal: error instanceof Refused ? error.message : BROKEN_OFF });
      });
    const timer = window.setTimeout(send, upload.isPreview ? TYPING_PAUSE_MS : 0);
    return () => {
      window.clearTimeout(timer);
      stop.abort();
    };
  }, [upload]);
  return answer?.to === upload ? answer : undefined;
}

/** If the dialog or the page is closed while a file is being added, the list of changes says how far it got. */
function useReportIfCutOff(file: File | undefined, added: number): void {
  const now = useRef({ file, added });
  now.current = { file, added };
  useEffect(() => {
    function reportCutOff(): void {
      const { file, added } = now.current;
      if (!file) return;
      const reason = `It was stopped after ${gamesIn(added)} or a few more. Add it again for the rest: no game is added twice.`;
      reportUnfinished(`The rest of ${file.name}`, reason);
    }
    window.addEventListener('pagehide', reportCutOff);
    return () => {
      window.removeEventListener('pagehide', reportCutOff);
      reportCutOff();
    };
  }, []);
}

export function AddGamesDialog({ onClose }: { onClose: () => void }): VNode {
  const [upload, setUpload] = useState<Upload>();
  const { report, refusal } = useAnswer(upload) ?? {};
  const isAdding = upload?.isPreview === false && !report?.done && !refusal;
  const isAdded = upload?.isPreview === false && report?.done;
  useReportIfCutOff(isAdding ? upload.file : undefined, report?.added ?? 0);
  // The menu for conflicts appears once a file has some, and stays while that file is read again.
  const fileWithConflicts = useRef<File | undefined>(undefined);
  if (report?.heldBack) fileWithConflicts.current = upload?.file;
  const toAdd = upload?.isPreview && report?.done ? report.added : 0;
  const andVoid = toAdd > 0 && report?.voided ? ` and void ${report.voided.toLocaleString()}` : '';

  return (
    <Dialog title="Add past games" onClose={onClose}>
      <form
        class="stack add-games"
        onInput={(event) => setUpload(previewOf(event.currentTarget, fileWithConflicts.current))}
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
              // The field is cleared first, or choosing the same file again after mending it would fire no event.
              onClick={(event) => {
                event.currentTarget.value = '';
                setUpload(undefined);
              }}
            />
          </label>
          <div class="fields">
            <label>
              Bowler, if it has none
              <NameField name="name" />
            </label>
            <TextField label="Date, if it has none" type="date" name="date" />
            <Menu label="Day and month" name="order" options={Object.entries(DATE_ORDERS)} />
            <TagsField />
          </div>
          {upload && upload.file === fileWithConflicts.current && (
            <Menu
              label="Where a day differs"
              name="onConflict"
              options={Object.entries(ON_CONFLICT)}
            />
          )}
        </fieldset>
        {upload && !report && !refusal && <progress aria-label="Reading the file" />}
        <Refusal text={refusal} />
        {upload && report && <FileReport report={report} isPreview={upload.isPreview} />}
        {isAdded ? (
          <button type="button" onClick={onClose}>
            Done
          </button>
        ) : (
          <button
            type="button"
            class="primary"
            disabled={toAdd === 0}
            onClick={() => setUpload(upload && { ...upload, isPreview: false })}
          >
            {isAdding ? 'Adding…' : `Add ${toAdd > 0 ? gamesIn(toAdd) : 'games'}${andVoid}`}
          </button>
        )}
      </form>
    </Dialog>
  );
}
