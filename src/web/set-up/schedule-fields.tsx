import type { VNode } from 'preact';
import { dayOf } from '../../game/date.js';
import { readLanes } from '../../game/lane-list.js';
import { MAX_WEEKS } from '../../league/league.js';
import { calendarOf, laneCountsFor, type Schedule } from '../../league/schedule.js';
import { LanesDocument } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { NumberField, TextField } from '../ui/fields.js';
import { dayIn } from '../ui/text.js';
import { nightNearest } from './holidays.js';

type Kind = 'usual' | 'position' | 'skip';

/** The schedule as it was typed. */
export interface Dates {
  readonly firstDate: string;
  readonly weeks: string;
  readonly everyDays: string;
  readonly lanes?: string;
  readonly holidays: readonly string[];
  readonly positionWeeks: readonly number[];
}

export function usualDates(): Dates {
  return {
    firstDate: dayOf(new Date()),
    weeks: '32',
    everyDays: '7',
    holidays: [],
    positionWeeks: [],
  };
}

/** A schedule for so many teams, and the fields that set it. */
export function useSchedule(
  teams: number,
  typed: Dates,
  change: (changes: Partial<Dates>) => void,
): [() => Schedule, VNode] {
  const { firstDate, holidays } = typed;
  const dates = { firstDate, weeks: Number(typed.weeks), everyDays: Number(typed.everyDays) };
  const centres = useQuery(LanesDocument, {}).data?.lanes.map(({ id }) => id) ?? [];

  const [least, most] = laneCountsFor(Math.max(2, teams));
  const hasNoneForABye = centres.length >= least && centres.length < most;
  const laneList = typed.lanes ?? suggestLanes(centres, hasNoneForABye ? least : most);
  const unlisted =
    centres.length > 0
      ? orNone(() => readLanes(laneList)).filter((lane) => !centres.includes(lane))
      : [];

  const skipped = orNone(() => holidays.map((holiday) => nightNearest(holiday, dates)));
  const isInRange = dates.weeks <= MAX_WEEKS && dates.everyDays >= 1;
  const nights = isInRange ? orNone(() => calendarOf({ ...dates, skipDates: skipped })) : [];
  const last = nights[nights.length - 1];
  const skipDates = nights.map(({ date }) => date).filter((date) => skipped.includes(date));
  const outside = holidays.filter((_, at) => last && !skipDates.includes(skipped[at] ?? ''));
  const positionWeeks = typed.positionWeeks.filter((week) => week <= dates.weeks);
  const schedule = (): Schedule => ({
    ...dates,
    lanes: readLanes(laneList),
    skipDates,
    positionWeeks,
  });

  const kindOf = (date: string, week: number): Kind =>
    skipped.includes(date) ? 'skip' : positionWeeks.includes(week) ? 'position' : 'usual';

  function mark(date: string, week: number, kind: Kind): void {
    if (kind === 'skip') return change({ holidays: [...holidays, date].sort() });
    // A holiday that is taken back has the number of the week after it, which may be a position week.
    const others = typed.positionWeeks.filter(
      (each) => each !== week || (kind === 'usual' && skipped.includes(date)),
    );
    change({
      holidays: holidays.filter((_, at) => skipped[at] !== date),
      positionWeeks: kind === 'position' ? [...others, week].sort((a, b) => a - b) : others,
    });
  }

  const fields = (
    <>
      <div class="fields">
        <TextField
          label="First date"
          type="date"
          required
          value={firstDate}
          onChange={(firstDate) => change({ firstDate })}
        />
        <NumberField
          label="Weeks"
          required
          value={typed.weeks}
          min={1}
          max={MAX_WEEKS}
          onChange={(weeks) => change({ weeks: String(weeks) })}
        />
        <NumberField
          label="Days apart"
          required
          value={typed.everyDays}
          min={1}
          max={366}
          onChange={(days) => change({ everyDays: String(days) })}
        />
        <TextField
          label="Lanes"
          required
          value={laneList}
          onChange={(lanes) => change({ lanes })}
        />
      </div>
      <p class="quiet">
        {last && `The last week is on ${dayIn(last.date)}. `}
        {skipDates.length > 0 && `No bowling on ${skipDates.map(dayIn).join('; ')}. `}
        {outside.length > 0 &&
          `Marked to skip, but now outside the season: ${outside.map(dayIn).join('; ')}. `}
        {teams > 1 &&
          `${teams} teams need ${least} lanes${most > least ? `, or ${most} if the team with the bye is to bowl` : ''}. `}
        {unlisted.length > 0 && `Not among the centre’s lanes now: ${unlisted.join(', ')}.`}
      </p>
      <details>
        <summary>Dates to skip, and position weeks</summary>
        <div class="nights cards">
          {nights.map(({ date, week }) => (
            <label key={date} class={kindOf(date, week)}>
              {dayIn(date)}
              <select
                value={kindOf(date, week)}
                onChange={(event) => mark(date, week, event.currentTarget.value as Kind)}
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
