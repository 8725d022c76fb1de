import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Operation } from '../client/request.js';
import { useLive } from '../client/use-live.js';

interface Props<Week> {
  readonly operation: Operation<
    { leagueUpdated: { week: Week | null } },
    { id: string; week: number }
  >;
  readonly id: string;
  readonly numbers: readonly number[];
  /** Draws the weeks that have arrived so far, in the order of `numbers`. */
  readonly children: (weeks: Week[]) => ComponentChildren;
}

/** Follows several of a league's weeks. It is a component, as hooks can't be called in a loop. */
export function Weeks<Week>({ operation, id, numbers, children }: Props<Week>): VNode {
  const [known, setKnown] = useState<Partial<Record<number, Week | null>>>({});
  const wanted = [...new Set(numbers)];
  return (
    <>
      {children(wanted.flatMap((number) => known[number] ?? []))}
      {wanted.map((number) => (
        <OneWeek
          key={number}
          operation={operation}
          variables={{ id, week: number }}
          onWeek={(week) => setKnown((old) => ({ ...old, [number]: week }))}
        />
      ))}
    </>
  );
}

interface OneWeekProps<Week> extends Pick<Props<Week>, 'operation'> {
  readonly variables: { id: string; week: number };
  readonly onWeek: (week: Week | null | undefined) => void;
}

function OneWeek<Week>({ operation, variables, onWeek }: OneWeekProps<Week>): null {
  const { state } = useLive(operation, variables, (data) => data.leagueUpdated.week);
  useLayoutEffect(() => onWeek(state), [state]);
  return null;
}

/** Those of the weeks' matches that are on a night. */
export function matchesOn<Match extends { date: string }>(
  night: { week: number; date: string },
  weeks: readonly { number: number; matches: readonly Match[] }[],
): Match[] {
  const week = weeks.find(({ number }) => number === night.week);
  return week?.matches.filter(({ date }) => date === night.date) ?? [];
}
