import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { SetLineUpDocument } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { ChangeForm } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { doubtAboutLineUp } from './doubts.js';
import { teamName, type MatchProps } from './night.js';
import { isFilledIn, lineInputs, lineUpLines, unusualLines } from './typed-lines.js';
import { RecapSheet } from './recap-sheet.js';

export function LineUpDialog({
  night,
  match,
  team,
  onClose,
}: MatchProps & { team: number }): VNode {
  const { league, week } = night;
  const sides = match.sides.filter((side) => side.team === team);
  const [lines, setLines] = useState(() => sides.flatMap((side) => lineUpLines(league, side)));
  const changed = unusualLines(league, lines);
  const address = { leagueId: league.id, week, team };
  const { data } = useQuery(SetLineUpDocument, {
    ...address,
    lines: lineInputs(changed.filter(isFilledIn)),
    preview: true,
  });
  const latest = night.matches.flatMap((each) => each.sides).find((side) => side.team === team);
  const name = teamName(league, team);

  return (
    <div class="wide">
      <Dialog title={`Week ${week} line-up: ${name}`} onClose={onClose}>
        <p class="quiet">
          Mark a blind, type a substitute over a name, or give scores that were bowled ahead.
        </p>
        <ChangeForm
          action="Save line-up"
          replaces={JSON.stringify(latest?.lineUp)}
          doubt={() => doubtAboutLineUp(night, match, changed)}
          onSubmit={() =>
            submit(`The line-up of ${name}`, SetLineUpDocument, {
              ...address,
              lines: lineInputs(changed),
              preview: false,
            })
          }
          onDone={onClose}
        >
          <RecapSheet
            night={night}
            sides={sides}
            previews={data?.setLineUp.league?.week?.matches[0]?.sides ?? []}
            lines={lines}
            onChange={setLines}
          />
        </ChangeForm>
      </Dialog>
    </div>
  );
}
