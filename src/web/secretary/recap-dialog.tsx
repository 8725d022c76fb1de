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
  matchOf,
  teamsUnderWay,
  type MatchProps,
  type Side,
} from './league.js';
import { RecapSheet } from './recap-sheet.js';
import {
  hasScores,
  lineUpLines,
  recapInputs,
  recordedLines,
  sameLines,
  type TypedLine,
} from './typed-lines.js';
import { usePreview } from './use-preview.js';
import { matchName, teamName, weekOptions } from './words.js';

const NO_SCORES = 'No scores are typed in. For a team that didn’t come, enter a forfeit instead.';

interface Props extends MatchProps {
  readonly onSaved: () => void;
  readonly onMoved: (week: number) => void;
}

/** A match typed in from paper. */
export function RecapDialog({ week, match, onClose, onSaved, onMoved }: Props): VNode {
  const { league } = week;
  const address = addressOf(week, match);
  const name = matchName(week, match);
  const wasRecorded = isRecorded(match);
  const savedLines = (side: Side): TypedLine[] =>
    (wasRecorded ? recordedLines : lineUpLines)(league, side);
  const [leagueAtOpening] = useState(league);
  const [linesAtOpening] = useState(() => match.sides.flatMap(savedLines));
  const [lines, setLines] = useState(() =>
    match.sides.flatMap((side) => draftOf(week, match, side.team) ?? savedLines(side)),
  );
  const [isResumed, setResumed] = useState(() => hasDraft(week, match));
  const [toWeek, setToWeek] = useState(week.number);
  const previews = usePreview(week, match, lines);
  const { version } = matchOf(week, address.team) ?? match;
  const isMoving = toWeek !== week.number;
  const forgetDraft = (): void => keepDrafts(league, week.number, match, []);

  function change(typed: TypedLine[]): void {
    setLines(typed);
    if (sameLines(typed, linesAtOpening)) forgetDraft();
    else keepDrafts(league, week.number, match, typed, versionToCorrect(match));
  }

  function record(what: string, typed: readonly TypedLine[]): string {
    const variables = {
      ...address,
      lines: recapInputs(match.sides, typed),
      expectedVersion: version,
    };
    return submit(what, RecordMatchDocument, variables, { onEntered: forgetDraft });
  }

  function save(): string | void {
    if (!lines.some(hasScores)) throw badInput(NO_SCORES);
    if (!isMoving) return record(`The recap of ${name}`, lines);
    const underWay = teamsUnderWay(league, toWeek);
    const blocked = match.sides.find(({ team }) => underWay.includes(team));
    if (blocked) {
      throw badInput(
        `${teamName(league, blocked.team)} has a result in week ${toWeek} already. Move or erase that first.`,
      );
    }
    // The teams may have other opponents in that week, so each side's scores become a draft of its own match there.
    keepDrafts(league, toWeek, match, lines);
    return wasRecorded ? record(`Erasing the recap of ${name}`, []) : forgetDraft();
  }

  return (
    <div class="wide">
      <Dialog title={`Week ${week.number} recap: ${name}`} onClose={onClose}>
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
                change(linesAtOpening);
                setResumed(false);
              }}
            >
              Start again
            </button>
          </p>
        )}
        <ChangeForm
          action={isMoving ? `Move to week ${toWeek}` : 'Save recap'}
          replaces={version}
          doubt={() =>
            isMoving ? undefined : doubtAboutRecap(week, match, lines, leagueAtOpening)
          }
          onSubmit={save}
          onDone={() => (isMoving ? onMoved(toWeek) : onSaved())}
        >
          <Menu
            label="These scores are for"
            options={weekOptions(league.weeks)}
            chosen={toWeek}
            onChange={(number) => setToWeek(Number(number))}
          />
          {isMoving && (
            <p>
              They will leave week {week.number}, and wait in each team’s recap for week {toWeek}.
              Until you save them there, only this browser has them.
            </p>
          )}
          <RecapSheet
            week={week}
            sides={match.sides}
            previews={previews}
            lines={lines}
            isRecap
            onChange={change}
          />
        </ChangeForm>
      </Dialog>
    </div>
  );
}
