import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { SetLineUpDocument } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { ChangeForm } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { doubtAboutLineUp } from './doubts.js';
import { matchOf, type MatchProps } from './league.js';
import { RecapSheet } from './recap-sheet.js';
import { isFilledIn, lineInputs, lineUpLines, unusualLines } from './typed-lines.js';
import { teamName } from './words.js';

export function LineUpDialog({ week, match, team, onClose }: MatchProps & { team: number }): VNode {
  const { league } = week;
  const sides = match.sides.filter((side) => side.team === team);
  const [lines, setLines] = useState(() => sides.flatMap((side) => lineUpLines(league, side)));
  const changed = unusualLines(league, lines);
  const address = { leagueId: league.id, week: week.number, team };
  const { data } = useQuery(SetLineUpDocument, {
    ...address,
    lines: lineInputs(changed.filter(isFilledIn)),
    preview: true,
  });
  const latest = matchOf(week, team)?.sides.find((side) => side.team === team);
  const name = teamName(league, team);

  return (
    <div class="wide">
      <Dialog title={`Week ${week.number} line-up: ${name}`} onClose={onClose}>
        <p class="quiet">
          Mark a blind, type a substitute over a name, or give scores that were bowled ahead.
        </p>
        <ChangeForm
          action="Save line-up"
          replaces={JSON.stringify(latest?.lineUp)}
          doubt={() => doubtAboutLineUp(week, match, changed)}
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
            week={week}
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
