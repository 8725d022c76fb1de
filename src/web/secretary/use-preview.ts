import { sameName } from '../../game/names.js';
import { isVacancy } from '../../league/vacancy.js';
import { PreviewDocument, type RecapFragment } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import type { Night, Side } from './night.js';
import { isFilledIn, recapLines, type Row } from './rows.js';

export type Previewed = RecapFragment['sides'][number];
export type Figures = Previewed['lines'][number];

/** What the league would make of each side as it is typed, to check against the paper. Nothing while it can't say. */
export function usePreview(
  night: Night,
  sides: readonly Side[],
  rows: readonly Row[],
): readonly Previewed[] {
  const lines = recapLines(sides, rows.filter(isFilledIn));
  const [leagueId, team] = [night.league.id, sides[0]?.team ?? 0];
  const { data, offline } = useQuery(PreviewDocument, { leagueId, week: night.week, team, lines }, [
    night.matches,
  ]);
  return (!offline && data?.league?.preview?.sides) || [];
}

/** Someone who missed a game has two lines, and the one that they bowled comes first. */
export function figuresOf(row: Row, preview: Previewed | undefined): Figures | undefined {
  const theirs = preview?.lines.filter(
    ({ position, name, role }) =>
      position === row.position &&
      (row.role === 'VACANT' || isVacancy(row.name) ? role === 'VACANT' : sameName(name, row.name)),
  );
  return theirs?.find(({ role }) => role === 'BOWLER') ?? theirs?.[0];
}
