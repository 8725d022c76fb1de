import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { SetLineUpDocument } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { ChangeForm } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { doubtAboutRows } from './doubts.js';
import { teamName, type MatchProps } from './night.js';
import { isFilledIn, linesOf, lineUpRows, unusualRows } from './rows.js';
import { Sheet } from './sheet.js';

export function LineUpDialog({
  night,
  match,
  team,
  onClose,
}: MatchProps & { team: number }): VNode {
  const { league, week } = night;
  const sides = match.sides.filter((side) => side.team === team);
  const [rows, setRows] = useState(() => sides.flatMap((side) => lineUpRows(league, side)));
  const changed = unusualRows(league, rows);
  const address = { leagueId: league.id, week, team };
  const { data } = useQuery(SetLineUpDocument, {
    ...address,
    lines: linesOf(changed.filter(isFilledIn)),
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
          doubt={() => doubtAboutRows(night, match, changed)}
          onSubmit={() =>
            submit(`The line-up of ${name}`, SetLineUpDocument, {
              ...address,
              lines: linesOf(changed),
              preview: false,
            })
          }
          onDone={onClose}
        >
          <Sheet
            night={night}
            sides={sides}
            previews={data?.setLineUp.league?.week?.matches[0]?.sides ?? []}
            rows={rows}
            onChange={setRows}
          />
        </ChangeForm>
      </Dialog>
    </div>
  );
}
