import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { badInput } from '../../rules/refusal.js';
import { submit } from '../client/changes.js';
import { RecordMatchDocument } from '../client/generated.js';
import { ChangeForm } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Menu } from '../ui/fields.js';
import { doubtAboutRecap } from './doubts.js';
import { draftOf, hasDraft, keepDrafts, versionToCorrect } from './drafts.js';
import {
  addressOf,
  isRecorded,
  matchName,
  teamName,
  weekOptions,
  type MatchProps,
  type Side,
} from './night.js';
import { hasScores, lineUpRows, recapLines, recordedRows, sameRows, type Row } from './rows.js';
import { Sheet } from './sheet.js';
import { usePreview } from './use-preview.js';

const NO_SCORES = 'No scores are typed in. For a team that didn’t come, enter a forfeit instead.';

interface Props extends MatchProps {
  readonly onSaved: () => void;
  readonly onMoved: (week: number) => void;
}

/** A match typed in from paper. */
export function RecapDialog({ night, match, onClose, onSaved, onMoved }: Props): VNode {
  const { league } = night;
  const address = addressOf(night, match);
  const name = matchName(night, match);
  const wasRecorded = isRecorded(match);
  const storedRows = (side: Side): Row[] => (wasRecorded ? recordedRows : lineUpRows)(league, side);
  const [leagueThen] = useState(league);
  const [opened] = useState(() => match.sides.flatMap(storedRows));
  const [rows, setRows] = useState(() =>
    match.sides.flatMap((side) => draftOf(night, match, side.team) ?? storedRows(side)),
  );
  const [isResumed, setResumed] = useState(() => hasDraft(night, match));
  const [week, setWeek] = useState(night.week);
  const previews = usePreview(night, match.sides, rows);
  const latest = night.matches.find(({ sides }) => sides.some(({ team }) => team === address.team));
  const { version } = latest ?? match;
  const isMoving = week !== night.week;
  const forget = (): void => keepDrafts(league, night.week, match, { rows: [] });

  function change(typed: Row[]): void {
    setRows(typed);
    if (sameRows(typed, opened)) forget();
    else keepDrafts(league, night.week, match, { rows: typed, version: versionToCorrect(match) });
  }

  function record(what: string, typed: readonly Row[]): string {
    const variables = {
      ...address,
      lines: recapLines(match.sides, typed),
      expectedVersion: version,
    };
    return submit(what, RecordMatchDocument, variables, { onEntered: forget });
  }

  function save(): string | void {
    if (!rows.some(hasScores)) throw badInput(NO_SCORES);
    if (!isMoving) return record(`The recap of ${name}`, rows);
    const taken = league.weeks[week - 1]?.matches
      .filter(({ status }) => status !== 'SCHEDULED')
      .flatMap(({ teams }) => teams);
    const blocked = match.sides.find(({ team }) => taken?.includes(team));
    if (blocked) {
      throw badInput(
        `${teamName(league, blocked.team)} has a result in week ${week} already. Move or erase that first.`,
      );
    }
    // The teams may have other opponents there, so each side waits in its own match's recap.
    keepDrafts(league, week, match, { rows });
    return wasRecorded ? record(`Erasing the recap of ${name}`, []) : forget();
  }

  return (
    <div class="wide">
      <Dialog title={`Week ${night.week} recap: ${name}`} onClose={onClose}>
        <p class="quiet">
          Tab or Enter goes to the next score, and Shift+Tab back to the name. Leave a blind’s game
          empty. For a substitute, type over the name; + adds a row where two shared a position.
        </p>
        {isResumed && (
          <p class="row">
            <span class="grow">This is what was typed before, and isn’t saved yet.</span>
            <button
              type="button"
              onClick={() => {
                change(opened);
                setResumed(false);
              }}
            >
              Start again
            </button>
          </p>
        )}
        <ChangeForm
          action={isMoving ? `Move to week ${week}` : 'Save recap'}
          replaces={version}
          doubt={() => (isMoving ? undefined : doubtAboutRecap(night, match, rows, leagueThen))}
          onSubmit={save}
          onDone={() => (isMoving ? onMoved(week) : onSaved())}
        >
          <Menu
            label="These scores are for"
            options={weekOptions(league.weeks)}
            chosen={week}
            onChange={(number) => setWeek(Number(number))}
          />
          {isMoving && (
            <p>
              They will leave week {night.week}, and wait in each team’s recap for week {week}.
              Until you save them there, only this browser has them.
            </p>
          )}
          <Sheet
            night={night}
            sides={match.sides}
            previews={previews}
            rows={rows}
            isRecap
            onChange={change}
          />
        </ChangeForm>
      </Dialog>
    </div>
  );
}
