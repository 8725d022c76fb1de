import { useLayoutEffect } from 'preact/hooks';
import { dayOf } from '../../game/date.js';
import { WatchWeekDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { useSearch } from '../client/use-search.js';
import type { League } from './night.js';

/**
 * The week on show, which is kept in the address. It opens on the current week, or on the next if
 * that one is done or the next is tonight. A bye that was never bowled holds nothing up.
 */
export function useWeek(
  league: League,
): [week: number | undefined, turnTo: (week: number) => void] {
  const [search, setSearch] = useSearch(['week']);
  const week = league.weeks.find(({ number }) => String(number) === search.week)?.number;
  const turnTo = (week: number): void => setSearch({ week: String(week) });

  const latest = league.currentWeek ?? 1;
  const variables = week ? null : { id: league.id, week: latest };
  const { state, refusal } = useLive(WatchWeekDocument, variables, (data) => data.leagueUpdated);
  useLayoutEffect(() => {
    if (week || !(state ?? refusal)) return;
    const isDone = state?.week?.matches.every(
      ({ status, sides }) =>
        status === 'COMPLETE' || (status === 'SCHEDULED' && sides.length === 1),
    );
    const [now, next] = league.weeks.slice(latest - 1);
    const movesOn =
      next && now?.date !== dayOf(new Date()) && (isDone || next.date === dayOf(new Date()));
    turnTo(movesOn ? next.number : latest);
  }, [state, refusal]);
  return [week, turnTo];
}
