import { useState } from 'preact/hooks';

/** Fields that live in the address, so that Back, a reload and a copied link all keep them. */
export function useSearch<Name extends string>(
  names: readonly Name[],
): [Record<Name, string>, (changes: Partial<Record<Name, string>>) => void] {
  const [search, setSearch] = useState(location.search);
  const values = {} as Record<Name, string>;
  for (const name of names) values[name] = new URLSearchParams(search).get(name) ?? '';

  function change(changes: Partial<Record<Name, string>>): void {
    const given = Object.entries<string>({ ...values, ...changes }).filter(([, value]) => value);
    const query = given.length > 0 ? `?${new URLSearchParams(given)}` : '';
    history.replaceState(null, '', location.pathname + query);
    setSearch(query);
  }
  return [values, change];
}
