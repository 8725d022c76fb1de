import type { VNode } from 'preact';
import { MAX_WEEKS } from '../../league/league.js';
import { laneCountsFor } from '../../league/schedule.js';
import { NumberField, TextField } from '../ui/fields.js';
import { dayIn } from '../ui/text.js';
import type { SchedulePlan, TypedSchedule } from './schedule-plan.js';

type Kind = 'usual' | 'position' | 'skip';

interface Props {
  readonly teams: number;
  readonly typed: TypedSchedule;
  readonly plan: SchedulePlan;
  readonly onChange: (changes: Partial<TypedSchedule>) => void;
}

export function ScheduleFields({ teams, typed, plan, onChange }: Props): VNode {
  const { firstDate, holidays } = typed;
  const { nights, holidayNights, skipDates, positionWeeks, laneList, unlistedLanes } = plan;
  const [least, most] = laneCountsFor(Math.max(2, teams));
  const last = nights[nights.length - 1];
  const outsideSeason = holidays.filter(
    (_, at) => last && !skipDates.includes(holidayNights[at] ?? ''),
  );

  const kindOf = (date: string, week: number): Kind =>
    skipDates.includes(date) ? 'skip' : positionWeeks.includes(week) ? 'position' : 'usual';

  function setKind(date: string, week: number, kind: Kind): void {
    if (kind === 'skip') return onChange({ holidays: [...holidays, date].sort() });
    // A skipped night has the number of the week after it. Taking the holiday back must leave that week's kind alone.
    const others = typed.positionWeeks.filter(
      (each) => each !== week || (kind === 'usual' && skipDates.includes(date)),
    );
    onChange({
      holidays: holidays.filter((_, at) => holidayNights[at] !== date),
      positionWeeks: kind === 'position' ? [...others, week].sort((a, b) => a - b) : others,
    });
  }

  return (
    <>
      <div class="fields">
        <TextField
          label="First date"
          type="date"
          required
          value={firstDate}
          onChange={(firstDate) => onChange({ firstDate })}
        />
        <NumberField
          label="Weeks"
          required
          value={typed.weeks}
          min={1}
          max={MAX_WEEKS}
          onChange={(weeks) => onChange({ weeks: String(weeks) })}
        />
        <NumberField
          label="Days apart"
          required
          value={typed.everyDays}
          min={1}
          max={366}
          onChange={(days) => onChange({ everyDays: String(days) })}
        />
        <TextField
          label="Lanes"
          required
          value={laneList}
          onChange={(lanes) => onChange({ lanes })}
        />
      </div>
      <p class="quiet">
        {last && `The last week is on ${dayIn(last.date)}. `}
        {skipDates.length > 0 && `No bowling on ${skipDates.map(dayIn).join('; ')}. `}
        {outsideSeason.length > 0 &&
          `Marked to skip, but now outside the season: ${outsideSeason.map(dayIn).join('; ')}. `}
        {teams > 1 &&
          `${teams} teams need ${least} lanes${most > least ? `, or ${most} if the team with the bye is to bowl` : ''}. `}
        {unlistedLanes.length > 0 &&
          `Not among the centre’s lanes now: ${unlistedLanes.join(', ')}.`}
      </p>
      <details>
        <summary>Dates to skip, and position weeks</summary>
        <div class="nights cards">
          {nights.map(({ date, week }) => (
            <label key={date} class={kindOf(date, week)}>
              {dayIn(date)}
              <select
                value={kindOf(date, week)}
                onChange={(event) => setKind(date, week, event.currentTarget.value as Kind)}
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
}
