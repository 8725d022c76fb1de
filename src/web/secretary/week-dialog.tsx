import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readLanes } from '../../game/lane-list.js';
import { submit } from '../client/changes.js';
import { UpdateWeekDocument } from '../client/generated.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import type { Night } from './night.js';

export function WeekDialog({ night, onClose }: { night: Night; onClose: () => void }): VNode {
  const { league, week } = night;
  const [{ date, positionWeek, matches = [] } = {}] = useState(league.weeks[week - 1]);
  const [pairings, setPairings] = useState(matches.map(({ teams }) => teams));
  const begun = night.matches
    .filter(({ status }) => status !== 'SCHEDULED')
    .flatMap(({ sides }) => sides.map(({ team }) => team));

  /** Trading places keeps each team in the week once. */
  function swap(a: number, b: number): void {
    setPairings(
      pairings.map((teams) => teams.map((team) => (team === a ? b : team === b ? a : team))),
    );
  }

  function save({ text }: Fields): string {
    const set = pairings.map((teams, at) => ({ teams, lanes: readLanes(text(`lanes${at}`)) }));
    return submit(`Week ${week}`, UpdateWeekDocument, {
      leagueId: league.id,
      expectedVersion: league.version,
      week,
      date: text('date'),
      // Sending them would stop a position week from following the standings.
      matches: JSON.stringify(set) === JSON.stringify(matches) ? null : set,
    });
  }

  return (
    <div class="wide">
      <Dialog title={`Week ${week}’s date and pairings`} onClose={onClose}>
        <ChangeForm
          action="Save week"
          replaces={JSON.stringify(league.weeks[week - 1])}
          onSubmit={save}
          onDone={onClose}
        >
          <TextField label="Date" name="date" type="date" required usual={date} />
          <p class="quiet">
            Choosing a team swaps it with the one that was there.
            {positionWeek && ' Once changed, a position week no longer follows the standings.'}
          </p>
          {pairings.map((teams, at) => (
            <fieldset class="fields pairing" aria-label={`Match ${at + 1}`}>
              {teams.map((team, side) => (
                <label>
                  {teams.length === 1 ? 'Team with the bye' : ['First team', 'Second team'][side]}
                  <select
                    value={team}
                    disabled={begun.includes(team)}
                    onChange={(event) => swap(team, Number(event.currentTarget.value))}
                  >
                    {league.teams.map(({ number, name }) => (
                      <option value={number} disabled={begun.includes(number)}>
                        {name}
                      </option>
                    ))}
                  </select>
                </label>
              ))}
              <TextField
                label="Lanes"
                name={`lanes${at}`}
                required
                usual={matches[at]?.lanes.join(', ')}
              />
            </fieldset>
          ))}
        </ChangeForm>
      </Dialog>
    </div>
  );
}
