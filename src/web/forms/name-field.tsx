import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BowlerNamesDocument } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';

/** The names that have bowled here and match what is typed. None for someone who may not see them. */
export function useKnownNames(typed: string): readonly string[] {
  const search = typed.trim();
  const { data } = useQuery(BowlerNamesDocument, search ? { search } : null);
  return (search && data?.bowlerNames) || [];
}

interface Props {
  readonly name: string;
  readonly usual?: string;
  readonly onChange?: (typed: string) => void;
}

/** Suggests known names, since a name spelt another way is another person. */
export function NameField({ name, usual, onChange }: Props): VNode {
  const [typed, setTyped] = useState('');
  const known = useKnownNames(typed);
  return (
    <>
      <input
        name={name}
        list={`known-${name}`}
        data-first
        placeholder="Name"
        dir="auto"
        autocomplete="off"
        defaultValue={usual}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          onChange?.(value);
        }}
      />
      <datalist id={`known-${name}`}>
        {known.map((each) => (
          // A browser hides a suggestion unless it holds the very letters typed, and José doesn't hold "Jose".
          <option
            value={each}
            label={each.toLowerCase().includes(typed.toLowerCase()) ? undefined : typed}
          />
        ))}
      </datalist>
    </>
  );
}
