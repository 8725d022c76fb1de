import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dayOf } from '../../game/date.js';
import { nightInHand } from '../../league/tonight.js';
import { useSearch } from '../client/use-search.js';
import type { League } from './league.js';

/** The week on show, which is kept in the address. It opens on the one in hand, and stays there while its results come in. */
export function useWeek(league: League): [week: number, turnTo: (week: number) => void] {
  const [search, setSearch] = useSearch(['week']);
  const inHand = (): number => nightInHand(league.nights, dayOf(new Date()))?.week ?? 1;
  const [week, show] = useState(() => Math.floor(Number(search.week)) || inHand());
  // Taking a season over moves its work on.
  const carried = useRef(league.carriedThrough);
  useLayoutEffect(() => {
    if (league.carriedThrough !== carried.current) show((league.carriedThrough ?? 0) + 1);
    carried.current = league.carriedThrough;
  }, [league.carriedThrough]);
  const shown = Math.max(1, Math.min(week, league.weeks.length));
  // Closing a dialog goes back in the history, to an address that may have another week.
  useLayoutEffect(() => {
    const keep = (): void => setSearch({ week: String(shown) });
    keep();
    window.addEventListener('popstate', keep);
    return () => window.removeEventListener('popstate', keep);
  }, [shown]);
  return [shown, show];
}
