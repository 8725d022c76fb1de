import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf } from '../../game/date.js';
import { LanesDocument, type ScheduleInput } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { readLaneList, suggestLanes } from '../forms/lane-list.js';
import { NumberField } from '../ui/number-field.js';
import { dayIn } from '../ui/text.js';
import { MAX_WEEKS, nightsOf, type Kind } from './calendar.js';

const USUAL = { weeks: 32, everyDays: 7 };

/** A schedule for so many teams, and the fields that set it. */
export function useSchedule(teams: number): [ScheduleInput, VNode] {
  const [dates, setDates] = useState({ ...USUAL, firstDate: dayOf(new Date()) });
  const [kinds, setKinds] = useState<Record<string, Kind>>({});
  const [typedLanes, typeLanes] = useState<string>();
  const centres = useQuery(LanesDocument, {}).data?.lanes.map(({ id }) => id) ?? [];

  const needed = Math.max(2, teams + (teams % 2));
  const laneList = typedLanes ?? suggestLanes(centres, needed);
  const lanes = readLaneList(laneList);
  const unlisted = centres.length > 0 ? lanes.filter((lane) => !centres.includes(lane)) : [];
  const nights = nightsOf(dates, kinds);
  const last = nights[nights.length - 1];
  const schedule = {
    ...dates,
    lanes,
    skipDates: nights.filter(({ kind }) => kind === 'skip').map(({ date }) => date),
    positionWeeks: nights.filter(({ kind }) => kind === 'position').map(({ week }) => week),
  };

  const fields = (
    <>
      <div class="fields">
        <label class="date">
          First date{' '}
          <input
            type="date"
            required
            max="9999-12-31"
            defaultValue={dayOf(new Date())}
            onInput={(event) => setDates({ ...dates, firstDate: event.currentTarget.value })}
          />
        </label>
        <NumberField
          label="Weeks"
          name="weeks"
          usual={USUAL.weeks}
          min={1}
          max={MAX_WEEKS}
          onInput={(weeks) => setDates({ ...dates, weeks })}
        />
        <NumberField
          label="Days apart"
          name="everyDays"
          usual={USUAL.everyDays}
          min={1}
          max={366}
          onInput={(everyDays) => setDates({ ...dates, everyDays })}
        />
        <label>
          Lanes{' '}
          <input
            required
            autocomplete="off"
            value={laneList}
            onInput={(event) => typeLanes(event.currentTarget.value)}
          />
        </label>
      </div>
      <p class="quiet">
        {last && `The last week is on ${dayIn(last.date)}. `}
        {teams > 1 && `${teams} teams need ${needed} lanes, a pair for each match or bye. `}
        {unlisted.length > 0 && `Not among the centre’s lanes now: ${unlisted.join(', ')}.`}
      </p>
      <details>
        <summary>Dates to skip, and position weeks</summary>
        <div class="nights">
          {nights.map(({ date, kind, week }) => (
            <label key={date} class={kind}>
              {dayIn(date)}
              <select
                value={kind}
                onChange={(event) =>
                  setKinds({ ...kinds, [date]: event.currentTarget.value as Kind })
                }
              >
                <option value="usual">Week {week}</option>
                <option value="position">Position week {week}</option>
                <option value="skip">No bowling</option>
              </select>
            </label>
          ))}
        </div>
      </details>
    </>
  );
  return [schedule, fields];
}
