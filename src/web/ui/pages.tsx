import type { VNode } from 'preact';
import { useSearch } from '../client/use-search.js';

interface PageInfo {
  readonly hasNextPage: boolean;
  readonly endCursor: string | null;
}

interface Pages {
  /** The cursor of the page to show. */
  readonly after: string | undefined;
  readonly buttons: (page: PageInfo | undefined) => VNode;
}

/** Newer and Older, for a list. The way to the page on show is kept in the address, under `name`. */
export function usePages<Name extends string>(name: Name): Pages {
  const [search, setSearch] = useSearch([name]);
  const cursors = search[name].split('_').filter(Boolean);
  const turnTo = (to: string[]): void =>
    setSearch({ [name]: to.join('_') } as Record<Name, string>);
  return {
    after: cursors[cursors.length - 1],

    buttons: ({ hasNextPage, endCursor } = { hasNextPage: false, endCursor: null }) => (
      <>
        {cursors.length > 0 && <button onClick={() => turnTo(cursors.slice(0, -1))}>Newer</button>}
        {hasNextPage && endCursor && (
          <button
            disabled={cursors.includes(endCursor)}
            onClick={() => turnTo([...cursors, endCursor])}
          >
            Older
          </button>
        )}
      </>
    ),
  };
}
