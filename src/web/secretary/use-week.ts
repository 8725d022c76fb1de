import { useLayoutEffect } from 'preact/hooks';
import { dayOf } from '../../game/date.js';
import { SecretaryProgressDocument } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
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
  const { data, refusal } = useQuery(
    SecretaryProgressDocument,
    week ? null : { id: league.id, week: latest },
  );
  useLayoutEffect(() => {
    if (week || !(data ?? refusal)) return;
    const isDone = data?.league?.week?.matches.every(
      ({ status, sides }) =>
        status === 'COMPLETE' || (status === 'SCHEDULED' && sides.length === 1),
    );
    const [now, next] = league.weeks.slice(latest - 1);
    const movesOn =
      next && now?.date !== dayOf(new Date()) && (isDone || next.date === dayOf(new Date()));
    turnTo(movesOn ? next.number : latest);
  }, [data, refusal]);
  return [week, turnTo];
}
