// A form's fields, each with its label.
import type { ComponentChildren, ComponentProps, VNode } from 'preact';

/** What a text or number field hands on to its `<input>`. */
type Input = Pick<ComponentProps<'input'>, 'required' | 'placeholder' | 'value' | 'aria-label'>;

interface Props<Value> {
  readonly label: ComponentChildren;
  readonly name?: string;
  /** What it holds until something else is typed or chosen. */
  readonly usual?: Value | null;
  readonly onChange?: (value: Value) => void;
}

type TextProps = Props<string> & Input & { type?: 'date'; list?: string };

export function TextField({ label, usual, onChange, type, ...more }: TextProps): VNode {
  return (
    <label>
      {label}{' '}
      <input
        type={type}
        dir="auto"
        autocomplete="off"
        defaultValue={usual ?? undefined}
        onInput={(event) => onChange?.(event.currentTarget.value)}
        {...more}
      />
    </label>
  );
}

type NumberProps = Props<number | string> & Input & { min?: number; max?: number; step?: 'any' };

/** Unless it is told otherwise, it takes a number of pins. */
export function NumberField({ label, usual, onChange, ...more }: NumberProps): VNode {
  return (
    <label>
      {label}{' '}
      <input
        type="number"
        min={0}
        max={300}
        defaultValue={usual?.toString()}
        onInput={(event) => onChange?.(event.currentTarget.value)}
        // A browser can't point at an invalid field inside a closed <details>, so that is opened.
        onInvalid={(event) => event.currentTarget.closest('details')?.setAttribute('open', '')}
        {...more}
      />
    </label>
  );
}

export function Tick({ label, name, usual, onChange }: Props<boolean>): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        name={name}
        defaultChecked={!!usual}
        onChange={(event) => onChange?.(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

interface MenuProps extends Omit<Props<string>, 'usual'> {
  readonly chosen?: string | number | null;
  readonly options: readonly (readonly [value: string | number, words: string])[];
}

export function Menu({ label, name, chosen, options, onChange }: MenuProps): VNode {
  return (
    <label>
      {label}
      <select name={name} onChange={(event) => onChange?.(event.currentTarget.value)}>
        {options.map(([value, words]) => (
          <option key={value} value={value} selected={value === (chosen ?? '')}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
