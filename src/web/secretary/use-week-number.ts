import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dayOf } from '../../game/date.js';
import { nightInHand } from '../../league/tonight.js';
import { useSearch } from '../client/use-search.js';
import type { League } from './league.js';

/** The week on show, which is kept in the address. It opens where the secretary's work is, and doesn't move as results come in. */
export function useWeekNumber(league: League): [week: number, showWeek: (week: number) => void] {
  const [search, setSearch] = useSearch(['week']);
  const weekInHand = (): number => nightInHand(league.nights, dayOf(new Date()))?.week ?? 1;
  const [week, show] = useState(() => Math.floor(Number(search.week)) || weekInHand());
  // Once a season is taken over, the work is in the first week that wasn't carried in.
  const carried = useRef(league.carriedThrough);
  useLayoutEffect(() => {
    if (league.carriedThrough !== carried.current) show((league.carriedThrough ?? 0) + 1);
    carried.current = league.carriedThrough;
  }, [league.carriedThrough]);
  const shown = Math.max(1, Math.min(week, league.weeks.length));
  // Closing a dialog goes back in the history, to an address that may have another week.
  useLayoutEffect(() => {
    const putInAddress = (): void => setSearch({ week: String(shown) });
    putInAddress();
    window.addEventListener('popstate', putInAddress);
    return () => window.removeEventListener('popstate', putInAddress);
  }, [shown]);
  return [shown, show];
}
