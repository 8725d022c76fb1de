import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UpdateWeekDocument } from '../client/generated.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { teamsUnderWay, type Week } from './league.js';
import { idleAmong, PairingFields, pairingInputs, type TypedPairing } from './pairing-fields.js';
import { PreviewedForm } from './previewed-form.js';

interface Props {
  readonly week: Week;
  readonly onPutBack: () => void;
  readonly onClose: () => void;
}

export function WeekDialog({ week, onPutBack, onClose }: Props): VNode {
  const { league, number } = week;
  const { matches = [], idle = [], followsStandings } = league.weeks[number - 1] ?? {};
  const scheduled = matches.map(({ teams, lanes }) => ({ teams, lanes: lanes.join(', ') }));
  const [pairingsAtOpening] = useState(scheduled);
  const [pairings, setPairings] = useState<readonly TypedPairing[]>(pairingsAtOpening);
  const [date, setDate] = useState(week.date);
  const teams = [...matches.flatMap((match) => match.teams), ...idle].sort((a, b) => a - b);
  // Pairings are sent only if they were changed, since sending them stops a position week following the standings.
  const isChanged = JSON.stringify(pairings) !== JSON.stringify(pairingsAtOpening);

  return (
    <div class="wide">
      <Dialog title={`Week ${number}’s date and pairings`} onClose={onClose}>
        <PreviewedForm
          league={league}
          operation={UpdateWeekDocument}
          variablesFrom={() => ({
            week: number,
            date,
            ...(isChanged && {
              matches: pairingInputs(pairings),
              idle: idleAmong(teams, pairings),
            }),
          })}
          action="Save week"
          what={`Week ${number}`}
          replaces={JSON.stringify([week.date, scheduled])}
          onDone={onClose}
        >
          <TextField label="Date" type="date" required value={date} onChange={setDate} />
          {date > week.date && number < league.weeks.length && (
            <p class="row">
              <span class="grow">This moves week {number} alone.</span>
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
            fixed={teamsUnderWay(league, number)}
            pairings={pairings}
            onChange={setPairings}
          />
        </PreviewedForm>
      </Dialog>
    </div>
  );
}
