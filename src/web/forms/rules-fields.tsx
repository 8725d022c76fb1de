import type { ComponentChildren, VNode } from 'preact';
import type { BoardFragment, RulesInput, Scoring } from '../client/generated.js';
import type { Fields } from '../ui/change-form.js';
import { Menu, NumberField, Tick } from '../ui/fields.js';

const SCORINGS = Object.entries({ TRADITIONAL: 'Traditional', CURRENT_FRAME: 'Current frame' });
const HANDICAPS = Object.entries({ typed: 'As typed', average: 'From averages' });

export const USUAL_HANDICAP = { base: 220, percent: 90, max: null, negative: false };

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
          <Menu label="Scoring" name="scoring" chosen={rules?.scoring} options={SCORINGS} />
          <NoTapField noTap={rules?.noTap} />
        </div>
        {children}
        <Menu
          label="Handicaps"
          chosen={byAverage ? 'average' : 'typed'}
          options={HANDICAPS}
          onChange={(chosen) => setByAverage(chosen === 'average')}
        />
        {byAverage && <HandicapFields rule={rules?.handicap} />}
      </div>
    </details>
  );
}

export function HandicapFields({ rule }: { rule?: BoardFragment['rules']['handicap'] }): VNode {
  const { percent, base, max, negative } = rule ?? USUAL_HANDICAP;
  return (
    <>
      <div class="fields">
        <NumberField label="Percent" name="percent" usual={percent} max={100} required />
        <NumberField label="Of the gap to" name="base" usual={base} required />
        <NumberField label="At most" name="max" usual={max} placeholder="No cap" />
      </div>
      <Tick label="Those above it give pins away" name="negative" usual={negative} />
    </>
  );
}

export function rulesIn({ text, number }: Fields): RulesInput {
  const [base, percent] = [number('base'), number('percent')];
  const limits = { max: number('max'), negative: text('negative') !== '' };
  const handicap = base === null || percent === null ? null : { base, percent, ...limits };
  return { scoring: text('scoring') as Scoring, noTap: number('noTap'), handicap };
}

/** With `row`, it is one bowler's in a form of several. */
export function NoTapField({ noTap, row = '' }: { noTap?: number | null; row?: string }): VNode {
  const counts = [9, 8, 7].map((pins) => [pins, `${pins} pins`] as const);
  const none = ['', row ? 'As the rules' : 'Off'] as const;
  return <Menu label="No-tap" name={`noTap${row}`} chosen={noTap} options={[none, ...counts]} />;
}
