import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readLanes } from '../../game/lane-list.js';
import { isOutOfTurn, nightAfter, putBack } from '../../league/put-back.js';
import { UpdateScheduleDocument, type WeekInput } from '../client/generated.js';
import type { Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Menu, TextField } from '../ui/fields.js';
import type { LeagueProps } from './league.js';
import { PairingFields, pairingInputs, type TypedPairing } from './pairing-fields.js';
import { PreviewedForm } from './previewed-form.js';
import { weekOptions } from './words.js';

const KINDS = [
  ['back', 'Put the season back a night'],
  ['week', 'Add a week'],
  ['position', 'Add a position week'],
  ['roll-off', 'Add a roll-off'],
  ['redraw', 'Draw the pairings again'],
  ['drop', 'End the season early'],
] as const;

type Kind = (typeof KINDS)[number][0];

/** The label of the menu of weeks, for the kinds that have one. */
const WEEK_LABELS: Partial<Record<Kind, string>> = {
  back: 'The night that is lost',
  redraw: 'From',
  drop: 'The first week to drop',
};

/** Adds, drops, redraws or postpones weeks. It opens ready to put the season back from `week`, as for a snow day. */
export function ScheduleDialog({ league, week, onClose }: LeagueProps & { week: number }): VNode {
  const [kind, setKind] = useState<Kind>('back');
  const [lanes, setLanes] = useState(league.lanes.join(', '));
  const staying = league.standings
    .map(({ team }) => team)
    .filter((team) => (league.teams[team - 1]?.lastWeek ?? Infinity) > league.weeks.length);
  const [rollOff, setRollOff] = useState<TypedPairing[]>([
    { teams: staying.slice(0, 2), lanes: league.lanes.slice(0, 2).join(', ') },
  ]);

  function variablesFrom({ number, text }: Fields): {
    fromWeek: number;
    weeks: WeekInput[];
    lanes?: string[];
  } {
    const { weeks } = league;
    const [from, date] = [number('from') ?? 1, text('date')];
    const fromWeek = weeks.length + 1;
    switch (kind) {
      case 'back': {
        const dates = putBack(weeks, weeks[from - 1]?.date ?? '', date);
        return { fromWeek: 1, weeks: dates.map((each) => ({ date: each, keepPairings: true })) };
      }
      case 'week':
      case 'position':
        return {
          fromWeek,
          weeks: [{ date, positionWeek: kind === 'position' }],
          lanes: readLanes(lanes),
        };
      case 'roll-off':
        return { fromWeek, weeks: [{ date, matches: pairingInputs(rollOff) }] };
      case 'redraw': {
        const all = weeks.map(({ number, date, positionWeek }, at) => ({
          date,
          positionWeek,
          keepPairings: number < from || isOutOfTurn(weeks, at),
        }));
        return { fromWeek: 1, weeks: all, lanes: readLanes(lanes) };
      }
      case 'drop':
        return { fromWeek: from, weeks: [] };
    }
  }
  const hasLanes = kind === 'week' || kind === 'position' || kind === 'redraw';

  return (
    <div class="wide">
      <Dialog title="Change the schedule" onClose={onClose}>
        <PreviewedForm
          league={league}
          operation={UpdateScheduleDocument}
          variablesFrom={variablesFrom}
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
            {WEEK_LABELS[kind] && (
              <Menu
                key="from"
                label={WEEK_LABELS[kind]}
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
            <p class="quiet">Its points go into the season’s standings, like any week’s.</p>
          )}
          {kind === 'roll-off' && (
            <PairingFields
              league={league}
              teams={staying}
              pairings={rollOff}
              onChange={setRollOff}
            />
          )}
        </PreviewedForm>
      </Dialog>
    </div>
  );
}
