import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UpdateWeekDocument } from '../client/generated.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import type { Night } from './night.js';
import { idleAmong, PairingFields, pairingsIn, type Draft } from './pairing-fields.js';
import { PreviewedForm } from './previewed-form.js';

interface Props {
  readonly night: Night;
  readonly onPutBack: () => void;
  readonly onClose: () => void;
}

export function WeekDialog({ night, onPutBack, onClose }: Props): VNode {
  const { league, week } = night;
  const { matches = [], idle = [], followsStandings } = league.weeks[week - 1] ?? {};
  const scheduled = matches.map(({ teams, lanes }) => ({ teams, lanes: lanes.join(', ') }));
  const [opened] = useState(scheduled);
  const [drafts, setDrafts] = useState<readonly Draft[]>(opened);
  const [date, setDate] = useState(night.date);
  const teams = [...matches.flatMap((match) => match.teams), ...idle].sort((a, b) => a - b);
  const begun = night.matches
    .filter(({ status }) => status !== 'SCHEDULED')
    .flatMap(({ sides }) => sides.map(({ team }) => team));
  // Sending them would count as setting them by hand.
  const isChanged = JSON.stringify(drafts) !== JSON.stringify(opened);

  return (
    <div class="wide">
      <Dialog title={`Week ${week}’s date and pairings`} onClose={onClose}>
        <PreviewedForm
          league={league}
          operation={UpdateWeekDocument}
          asks={() => ({
            week,
            date,
            ...(isChanged && { matches: pairingsIn(drafts), idle: idleAmong(teams, drafts) }),
          })}
          action="Save week"
          what={`Week ${week}`}
          replaces={JSON.stringify([night.date, scheduled])}
          onDone={onClose}
        >
          <TextField label="Date" type="date" required value={date} onChange={setDate} />
          {date > night.date && week < league.weeks.length && (
            <p class="row">
              <span class="grow">This moves week {week} alone.</span>
              <button type="button" onClick={onPutBack}>
                Put the rest back too…
              </button>
            </p>
          )}
          <p class="quiet">
            Choosing a team swaps it with the one that was there.
            {followsStandings && ' Once changed, a position week no longer follows the standings.'}
          </p>
          <PairingFields
            league={league}
            teams={teams}
            fixed={begun}
            drafts={drafts}
            onChange={setDrafts}
          />
        </PreviewedForm>
      </Dialog>
    </div>
  );
}
