import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf } from '../../game/date.js';
import { readLanes } from '../../game/lane-list.js';
import { MAX_WEEKS } from '../../league/league.js';
import { calendarOf } from '../../league/schedule.js';
import { LanesDocument, type ScheduleInput } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { NumberField, TextField } from '../ui/fields.js';
import { dayIn } from '../ui/text.js';

type Kind = 'usual' | 'position' | 'skip';

const USUAL = { weeks: 32, everyDays: 7 };

/** A schedule for so many teams, and the fields that set it. */
export function useSchedule(teams: number): [() => ScheduleInput, VNode] {
  const [dates, setDates] = useState({ ...USUAL, firstDate: dayOf(new Date()) });
  const [kinds, setKinds] = useState<Record<string, Kind>>({});
  const [typedLanes, typeLanes] = useState<string>();
  const centres = useQuery(LanesDocument, {}).data?.lanes.map(({ id }) => id) ?? [];

  const needed = Math.max(2, teams + (teams % 2));
  const laneList = typedLanes ?? suggestLanes(centres, needed);
  const unlisted =
    centres.length > 0
      ? orNone(() => readLanes(laneList)).filter((lane) => !centres.includes(lane))
      : [];
  const skipDates = Object.keys(kinds).filter((date) => kinds[date] === 'skip');
  const isInRange = dates.weeks <= MAX_WEEKS && dates.everyDays >= 1;
  const nights = isInRange ? orNone(() => calendarOf({ ...dates, skipDates })) : [];
  const last = nights[nights.length - 1];
  const schedule = (): ScheduleInput => ({
    ...dates,
    lanes: readLanes(laneList),
    skipDates,
    positionWeeks: nights.filter(({ date }) => kinds[date] === 'position').map(({ week }) => week),
  });

  const fields = (
    <>
      <div class="fields">
        <TextField
          label="First date"
          type="date"
          required
          usual={dayOf(new Date())}
          onChange={(firstDate) => setDates({ ...dates, firstDate })}
        />
        <NumberField
          label="Weeks"
          required
          usual={USUAL.weeks}
          min={1}
          max={MAX_WEEKS}
          onChange={(weeks) => setDates({ ...dates, weeks: Number(weeks) })}
        />
        <NumberField
          label="Days apart"
          required
          usual={USUAL.everyDays}
          min={1}
          max={366}
          onChange={(days) => setDates({ ...dates, everyDays: Number(days) })}
        />
        <TextField label="Lanes" required value={laneList} onChange={typeLanes} />
      </div>
      <p class="quiet">
        {last && `The last week is on ${dayIn(last.date)}. `}
        {teams > 1 && `${teams} teams need ${needed} lanes, a pair for each match or bye. `}
        {unlisted.length > 0 && `Not among the centre’s lanes now: ${unlisted.join(', ')}.`}
      </p>
      <details>
        <summary>Dates to skip, and position weeks</summary>
        <div class="nights cards">
          {nights.map(({ date, week }) => (
            <label key={date} class={kinds[date]}>
              {dayIn(date)}
              <select
                value={kinds[date] ?? 'usual'}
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

/** A field that is half typed can't be read yet. */
function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** The first of the centre's, or numbers from 1 if it lists too few. */
function suggestLanes(centres: readonly string[], needed: number): string {
  if (centres.length < needed) return `1-${needed}`;
  const lanes = centres.slice(0, needed);
  const isRun = lanes.every((lane, at) => lane === String(Number(lanes[0]) + at));
  return isRun ? `${lanes[0]}-${lanes[needed - 1]}` : lanes.join(', ');
}
