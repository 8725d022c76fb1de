import { useState } from 'preact/hooks';

/** Fields that live in the address, so that Back, a reload and a copied link all keep them. */
export function useSearch<Name extends string>(
  names: readonly Name[],
): [Record<Name, string>, (changes: Partial<Record<Name, string>>) => void] {
  const [, show] = useState('');
  const values = {} as Record<Name, string>;
  for (const name of names) values[name] = new URLSearchParams(location.search).get(name) ?? '';

  function change(changes: Partial<Record<Name, string>>): void {
    const search = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries<string | undefined>(changes)) {
      if (value) search.set(name, value);
      else search.delete(name);
    }
    const query = `?${search}`.replace(/^\?$/, '');
    history.replaceState(null, '', location.pathname + query + location.hash);
    show(query);
  }
  return [values, change];
}
