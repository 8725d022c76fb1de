import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readLanes } from '../../game/lane-list.js';
import { nightAfter, putBack } from '../../league/put-back.js';
import { UpdateScheduleDocument, type WeekInput } from '../client/generated.js';
import type { Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Menu, TextField } from '../ui/fields.js';
import { weekOptions, type LeagueProps } from './night.js';
import { PairingFields, pairingsIn, type Draft } from './pairing-fields.js';
import { PreviewedForm } from './previewed-form.js';

const KINDS = [
  ['back', 'Put the season back a night'],
  ['week', 'Add a week'],
  ['position', 'Add a position week'],
  ['roll-off', 'Add a roll-off'],
  ['redraw', 'Draw the pairings again'],
  ['drop', 'End the season early'],
] as const;

type Kind = (typeof KINDS)[number][0];

const FROM: Partial<Record<Kind, string>> = {
  back: 'The night that is lost',
  redraw: 'From',
  drop: 'The first week to drop',
};

/** Every change to the run of weeks. It opens on a snow day in `week`. */
export function ScheduleDialog({ league, week, onClose }: LeagueProps & { week: number }): VNode {
  const [kind, setKind] = useState<Kind>('back');
  const [lanes, setLanes] = useState(league.lanes.join(', '));
  const staying = league.standings
    .map(({ team }) => team)
    .filter((team) => (league.teams[team - 1]?.lastWeek ?? Infinity) > league.weeks.length);
  const [rollOff, setRollOff] = useState<Draft[]>([
    { teams: staying.slice(0, 2), lanes: league.lanes.slice(0, 2).join(', ') },
  ]);

  function weeksFor(fromWeek: number, date: string): WeekInput[] {
    const later = league.weeks
      .slice(fromWeek - 1)
      .map(({ date, positionWeek }) => ({ date, positionWeek }));
    switch (kind) {
      case 'back':
        return putBack(later, date);
      case 'week':
      case 'position':
        return [{ date, positionWeek: kind === 'position' }];
      case 'roll-off':
        return [{ date, matches: pairingsIn(rollOff) }];
      case 'redraw':
        return later;
      case 'drop':
        return [];
    }
  }

  const hasLanes = kind !== 'drop' && kind !== 'roll-off';
  function asks({ number, text }: Fields): {
    fromWeek: number;
    weeks: WeekInput[];
    lanes?: string[];
  } {
    const fromWeek = number('from') ?? league.weeks.length + 1;
    return {
      fromWeek,
      weeks: weeksFor(fromWeek, text('date')),
      lanes: hasLanes ? readLanes(lanes) : undefined,
    };
  }

  return (
    <div class="wide">
      <Dialog title="Change the schedule" onClose={onClose}>
        <PreviewedForm
          league={league}
          operation={UpdateScheduleDocument}
          asks={asks}
          action="Change schedule"
          what="The schedule"
          replaces={league.weeks.map(({ date }) => date).join()}
          onDone={onClose}
        >
          <Menu
            label="What to do"
            options={KINDS}
            chosen={kind}
            onChange={(each) => setKind(each as Kind)}
          />
          <div class="fields schedule">
            {FROM[kind] && (
              <Menu
                key="from"
                label={FROM[kind]}
                name="from"
                options={weekOptions(league.weeks)}
                chosen={week}
              />
            )}
            {kind !== 'redraw' && kind !== 'drop' && (
              <TextField
                key="date"
                label={kind === 'back' ? 'The new last night' : 'Date'}
                name="date"
                type="date"
                required
                usual={nightAfter(league.weeks)}
              />
            )}
            {hasLanes && (
              <TextField key="lanes" label="Lanes" required value={lanes} onChange={setLanes} />
            )}
          </div>
          {kind === 'roll-off' && (
            <PairingFields league={league} teams={staying} drafts={rollOff} onChange={setRollOff} />
          )}
        </PreviewedForm>
      </Dialog>
    </div>
  );
}
