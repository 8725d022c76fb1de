import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface PageInfo {
  readonly hasNextPage: boolean;
  readonly endCursor: string | null;
}

interface Pages {
  /** The cursor of the page to show. */
  readonly after: string | null | undefined;
  readonly buttons: (page: PageInfo | undefined) => VNode;
  readonly toFirst: () => void;
}

/** Newer and Older, for a list of games. */
export function usePages(): Pages {
  const [cursors, setCursors] = useState<(string | null)[]>([]);
  return {
    after: cursors[cursors.length - 1],
    toFirst: () => setCursors([]),
    buttons: (page) => (
      <>
        {cursors.length > 0 && (
          <button onClick={() => setCursors(cursors.slice(0, -1))}>Newer</button>
        )}
        {page?.hasNextPage && (
          <button
            disabled={cursors.includes(page.endCursor)}
            onClick={() => setCursors([...cursors, page.endCursor])}
          >
            Older
          </button>
        )}
      </>
    ),
  };
}
