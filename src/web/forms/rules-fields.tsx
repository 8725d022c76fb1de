import type { ComponentChildren, VNode } from 'preact';
import type { BoardFragment, RulesInput, Scoring } from '../client/generated.js';
import type { Fields } from '../ui/change-form.js';
import { PinsField } from './pins-field.js';

interface Props {
  /** What the fields start as. */
  readonly rules?: BoardFragment['rules'];
  readonly byAverage: boolean;
  readonly setByAverage: (on: boolean) => void;
  readonly children?: ComponentChildren;
}

export function RulesFields({ rules, byAverage, setByAverage, children }: Props): VNode {
  return (
    <details>
      <summary>Rules</summary>
      <div class="stack">
        <div class="fields">
          <label>
            Scoring
            <select name="scoring">
              <option value="TRADITIONAL">Traditional</option>
              <option value="CURRENT_FRAME" selected={rules?.scoring === 'CURRENT_FRAME'}>
                Current frame
              </option>
            </select>
          </label>
          <NoTapField noTap={rules?.noTap} />
        </div>
        {children}
        <label>
          Handicaps
          <select
            value={byAverage ? 'average' : 'typed'}
            onChange={(event) => setByAverage(event.currentTarget.value === 'average')}
          >
            <option value="typed">As typed</option>
            <option value="average">From averages</option>
          </select>
        </label>
        {byAverage && <HandicapFields rule={rules?.handicap} />}
      </div>
    </details>
  );
}

export function HandicapFields({ rule }: { rule?: BoardFragment['rules']['handicap'] }): VNode {
  const { percent = 90, base = 220, max, negative } = rule ?? {};
  return (
    <>
      <div class="fields">
        <label>
          Percent{' '}
          <input
            name="percent"
            type="number"
            min={0}
            max={100}
            defaultValue={String(percent)}
            required
          />
        </label>
        <PinsField label="Of the gap to" name="base" usual={base} required />
        <PinsField label="At most" name="max" usual={max} placeholder="No cap" />
      </div>
      <label class="tick">
        <input name="negative" type="checkbox" defaultChecked={negative} />
        <span>Those above it give pins away</span>
      </label>
    </>
  );
}

export function rulesIn({ text, number }: Fields): RulesInput {
  const [base, percent] = [number('base'), number('percent')];
  const limits = { max: number('max'), negative: text('negative') !== '' };
  const handicap = base === null || percent === null ? null : { base, percent, ...limits };
  return { scoring: text('scoring') as Scoring, noTap: number('noTap'), handicap };
}

export function NoTapField({
  noTap,
  name = 'noTap',
  none = 'Off',
}: {
  noTap?: number | null;
  name?: string;
  none?: string;
}): VNode {
  return (
    <label>
      No-tap
      <select name={name}>
        <option value="">{none}</option>
        {[9, 8, 7].map((pins) => (
          <option value={pins} selected={pins === noTap}>
            {pins} pins
          </option>
        ))}
      </select>
    </label>
  );
}
