import { Fragment, type ComponentChildren, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { keyOf } from '../../game/names.js';
import { MAX_BOWLERS } from '../../game/roster.js';
import { isUnnamed } from '../../game/unnamed.js';
import { badInput } from '../../rules/refusal.js';
import { repeatedIn } from '../../rules/repeated.js';
import { submit } from '../client/changes.js';
import { StartGameDocument, type BowlerInput } from '../client/generated.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { NumberField, TextField, Tick } from '../ui/fields.js';
import { isolated } from '../ui/text.js';
import { BakerField, bakerIn } from './baker-field.js';
import { NameField } from './name-field.js';
import { RoleFields, roleIn } from './role-fields.js';
import { NoTapField, RulesFields, rulesIn } from './rules-fields.js';
import { TagsField, tagsIn } from './tags-field.js';

interface Props {
  readonly lane: string;
  /** Only the desk may take a second lane. */
  readonly canPair: boolean;
  /** The games that are on show on its lanes. It takes a lane from no other. */
  readonly replacing: readonly string[];
  readonly onSecondLane?: (lane: string) => void;
  readonly onDone?: () => void;
  /** What comes before the bowlers. */
  readonly children?: ComponentChildren;
}

export function StartForm(props: Props): VNode {
  const { lane, canPair, replacing, onSecondLane, onDone, children } = props;
  // The rows of each team. A game with no teams has the first alone.
  const [counts, setCounts] = useState([2]);
  const [byAverage, setByAverage] = useState(false);
  const [ownNoTap, setOwnNoTap] = useState(false);
  const [isBaker, setIsBaker] = useState(false);
  const inTeams = counts.length > 1;
  const isFull = counts.reduce((all, count) => all + count) >= MAX_BOWLERS;
  const rowsOf = (side: number): string[] =>
    Array.from({ length: counts[side] ?? 0 }, (_, at) => `${side}-${at + 1}`);

  function bowlersOf(side: number, fields: Fields): BowlerInput[] {
    const { text, number } = fields;
    const rows = rowsOf(side);
    const filled = rows.filter((row) =>
      ['name', 'pins', 'score', 'baker'].some((field) => text(field + row).trim()),
    );
    // A team of one Baker side goes by that side's name.
    const sidesName = isBaker && filled.length === 1 ? text(`name${filled[0]}`).trim() : '';
    return (filled.length > 0 ? filled : rows.slice(0, 1)).map((row) => ({
      name:
        text(`name${row}`).trim() ||
        (text(`role${row}`) === 'VACANT' ? 'Vacant' : `Bowler ${rows.indexOf(row) + 1}`),
      [byAverage ? 'average' : 'handicap']: number(`pins${row}`),
      noTap: number(`noTap${row}`),
      ...(isBaker && { baker: bakerIn(fields, row) }),
      ...(inTeams && {
        team: text(`team${side}`).trim() || sidesName || `Team ${side + 1}`,
        ...roleIn(fields, row),
      }),
    }));
  }

  function doubt(fields: Fields): string | undefined {
    const names = counts
      .flatMap((_, side) => bowlersOf(side, fields))
      .filter(({ name, role }) => role !== 'VACANT' && !isUnnamed(name))
      .map(({ name }) => name);
    const twin = repeatedIn(names, keyOf);
    return twin && `${isolated(twin)} is here twice. Press again to have two of that name.`;
  }

  function start(fields: Fields): string {
    const bowlers = counts.flatMap((_, side) => bowlersOf(side, fields));
    if (bowlers.some(({ name, baker }) => baker?.length && isUnnamed(name))) {
      throw badInput('Give each Baker side a name.');
    }
    return submit(`Starting a game on lane ${lane}`, StartGameDocument, {
      lane,
      replacing,
      secondLane: fields.text('secondLane').trim() || null,
      warmUp: fields.text('warmUp') !== '',
      bowlers,
      rules: rulesIn(fields),
      tags: tagsIn(fields),
    });
  }

  return (
    <ChangeForm action="Start game" doubt={doubt} onSubmit={start} onDone={onDone}>
      {children}
      {counts.map((count, side) => (
        <fieldset key={side} class="stack" aria-label={inTeams ? `Team ${side + 1}` : 'Players'}>
          {inTeams && (
            <TextField
              label={<strong>Team {side + 1}</strong>}
              name={`team${side}`}
              placeholder="Team’s name"
            />
          )}
          {rowsOf(side).map((row, at) => (
            <Fragment key={row}>
              <div class="fields">
                <label style={{ flexGrow: 9 }}>
                  {isBaker ? 'Side' : 'Bowler'} {at + 1} <NameField name={`name${row}`} />
                </label>
                <NumberField
                  label={byAverage ? 'Average' : 'Handicap'}
                  name={`pins${row}`}
                  min={byAverage ? 0 : -300}
                />
                {ownNoTap && <NoTapField row={row} />}
                {inTeams && <RoleFields row={row} />}
              </div>
              {isBaker && <BakerField row={row} />}
            </Fragment>
          ))}
          <button
            type="button"
            disabled={isFull}
            onClick={() => setCounts(counts.map((each, at) => (at === side ? count + 1 : each)))}
          >
            Another {isBaker ? 'side' : 'bowler'}
          </button>
        </fieldset>
      ))}
      <details>
        <summary>{canPair ? 'Teams and a pair of lanes' : 'Teams'}</summary>
        <div class="stack">
          <Tick
            label="Two teams"
            onChange={(on) => setCounts(on ? [...counts, 2] : counts.slice(0, 1))}
          />
          {canPair && (
            <TextField label="Second lane of a pair" name="secondLane" onChange={onSecondLane} />
          )}
          <Tick
            label="Baker: several people take a frame each, on one sheet"
            onChange={setIsBaker}
          />
          <Tick label="Warm up first" name="warmUp" />
        </div>
      </details>
      <RulesFields byAverage={byAverage} setByAverage={setByAverage}>
        <Tick label="An easier strike for some, such as children" onChange={setOwnNoTap} />
      </RulesFields>
      <details>
        <summary>Tags</summary>
        <TagsField />
      </details>
    </ChangeForm>
  );
}
