import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { badInput } from '../../rules/refusal.js';
import { submit } from '../client/changes.js';
import { RecordMatchDocument } from '../client/generated.js';
import { ChangeForm } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { keepLineUp, lineUpOf } from './line-ups.js';
import { addressOf, isRecorded, matchName, type MatchProps } from './night.js';
import { hasScores, recapLines, recordedRows, sameRows, type Row } from './rows.js';
import { Sheet } from './sheet.js';

const NO_SCORES = 'No scores are typed in. For a team that didn’t come, enter a forfeit instead.';

/** New recaps that were closed before they were saved, so that a stray Escape loses nothing. */
const unsaved = new Map<string, Row[]>();

/** A match typed in from paper. */
export function RecapDialog({
  night,
  match,
  onClose,
  onSaved,
}: MatchProps & { onSaved: () => void }): VNode {
  const address = addressOf(night, match);
  const wasRecorded = isRecorded(match);
  const [opened] = useState(() =>
    wasRecorded
      ? match.sides.flatMap((side) => recordedRows(night.league, side))
      : lineUpOf(night, match),
  );
  const draft = JSON.stringify([address, opened]);
  const [rows, setRows] = useState(unsaved.get(draft) ?? opened);
  const latest = night.matches.find(({ sides }) => sides.some(({ team }) => team === address.team));
  const { version } = latest ?? match;

  function change(typed: Row[]): void {
    if (!wasRecorded) unsaved.set(draft, typed);

    setRows(typed);
  }

  function save(): string | void {
    // Recording it again would mark its substitutes by today's rosters.
    if (wasRecorded && version === match.version && sameRows(rows, opened)) return;
    if (!rows.some(hasScores)) throw badInput(NO_SCORES);
    function onEntered(): void {
      unsaved.delete(draft);
      keepLineUp(night, match, []);
    }
    const what = `The recap of ${matchName(night, match)}`;
    const variables = {
      ...address,
      lines: recapLines(match.sides, rows),
      expectedVersion: version,
    };
    return submit(what, RecordMatchDocument, variables, { onEntered });
  }

  return (
    <div class="wide">
      <Dialog title={`Week ${night.week} recap: ${matchName(night, match)}`} onClose={onClose}>
        <p class="quiet">
          Tab or Enter goes to the next score, and Shift+Tab back to the name. Leave a blind’s game
          empty. For a substitute, type over the name; + adds a row where two shared a position.
        </p>
        <ChangeForm action="Save recap" replaces={version} onSubmit={save} onDone={onSaved}>
          <Sheet night={night} sides={match.sides} rows={rows} isRecap onChange={change} />
        </ChangeForm>
      </Dialog>
    </div>
  );
}
