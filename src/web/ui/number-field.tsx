import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  readonly name: string;
  /** The field follows it until something is typed. */
  readonly usual: number;
  readonly min?: number;
  readonly max: number;
  readonly step?: 'any';
  readonly onInput?: (value: number) => void;
}

export function NumberField({ label, usual, min = 0, onInput, ...more }: Props): VNode {
  return (
    <label>
      {label}{' '}
      <input
        type="number"
        required
        min={min}
        defaultValue={String(usual)}
        onInput={(event) => onInput?.(Number(event.currentTarget.value))}
        // A browser can't point at a mistake that is folded away.
        onInvalid={(event) => event.currentTarget.closest('details')?.setAttribute('open', '')}
        {...more}
      />
    </label>
  );
}
