import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  readonly name: string;
  readonly usual?: number | null;
  /** A handicap can give pins away. */
  readonly signed?: boolean;
  readonly required?: boolean;
  readonly placeholder?: string;
}

/** A score, an average or a handicap. */
export function PinsField({ label, usual, signed, ...more }: Props): VNode {
  return (
    <label>
      {label}{' '}
      <input
        type="number"
        min={signed ? -300 : 0}
        max={300}
        defaultValue={usual?.toString()}
        {...more}
      />
    </label>
  );
}
