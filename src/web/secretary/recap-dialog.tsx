import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { RecordMatchDocument } from '../client/generated.js';
import { ChangeForm } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Refusal } from '../ui/notices.js';
import { keepLineUp, lineUpOf } from './line-ups.js';
import { addressOf, isRecorded, matchName, type MatchProps } from './night.js';
import { hasScores, linesOf, recordedRows, sameRows, type Row } from './rows.js';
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
  const [fault, setFault] = useState<string>();

  function change(typed: Row[]): void {
    if (!wasRecorded) unsaved.set(draft, typed);
    setFault(undefined);
    setRows(typed);
  }

  function save(): string | void {
    // Recording it again would mark its substitutes by today's rosters.
    if (wasRecorded && sameRows(rows, opened)) return onSaved();
    if (!rows.some(hasScores)) return setFault(NO_SCORES);
    const bowled = match.sides.flatMap(({ team, forfeited }) => {
      const own = rows.filter((row) => row.team === team);
      return forfeited && !own.some(hasScores) ? [] : own;
    });
    function onEntered(): void {
      unsaved.delete(draft);
      keepLineUp(night, match, []);
    }
    const what = `The recap of ${matchName(night, match)}`;
    return submit(what, RecordMatchDocument, { ...address, lines: linesOf(bowled) }, { onEntered });
  }

  return (
    <div class="wide">
      <Dialog title={`Week ${night.week} recap: ${matchName(night, match)}`} onClose={onClose}>
        <p class="quiet">
          Tab or Enter goes to the next score, and Shift+Tab back to the name. Leave a blind’s game
          empty. For a substitute, type over the name; + adds a row where two shared a position.
        </p>
        <ChangeForm action="Save recap" onSubmit={save} onDone={onSaved}>
          <Sheet night={night} sides={match.sides} rows={rows} isRecap onChange={change} />
          <Refusal text={fault} />
        </ChangeForm>
      </Dialog>
    </div>
  );
}
