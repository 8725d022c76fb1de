import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RuleChanges } from '../../league/rules.js';
import { LeagueRulesFields, leagueRulesIn, type Rules } from '../forms/league-rules.js';
import { fieldsOf } from '../ui/change-form.js';

interface Props {
  readonly usual: Rules;
  /** The rules that were changed by hand, which hold whatever the usual ones become. */
  readonly typed: RuleChanges;
  readonly onChange: (typed: RuleChanges) => void;
}

export function RulesSection({ usual, typed, onChange }: Props): VNode {
  // The fields' defaults don't follow each keystroke, since a number field that is given a new default drops a half-typed "0.".
  const rules = useMemo(
    () => ({ ...usual, ...typed, points: { ...usual.points, ...typed.points } }) as Rules,
    [usual.teamSize],
  );

  function readRules(form: HTMLFormElement | null): void {
    if (!form) return;
    const { points, ...rest } = leagueRulesIn(fieldsOf(form));
    onChange({
      ...changesIn(rest, usual, typed),
      points: changesIn(points ?? {}, usual.points, typed.points),
    });
  }

  return (
    <section
      class="panel stack"
      // The form is read after it is drawn again, since a tick box adds or removes the fields that go with it.
      onInput={({ currentTarget }) =>
        window.setTimeout(() => readRules(currentTarget.closest('form')))
      }
    >
      <h2>Rules</h2>
      <LeagueRulesFields rules={rules} />
    </section>
  );
}

/** The rules in `now` that differ from the usual ones, or that were changed by hand before. */
function changesIn(now: object, usual: object, typed: object = {}): object {
  const usualByRule = new Map(Object.entries(usual));
  return Object.fromEntries(
    Object.entries(now).filter(
      ([rule, value]) =>
        rule in typed || JSON.stringify(value) !== JSON.stringify(usualByRule.get(rule)),
    ),
  );
}
