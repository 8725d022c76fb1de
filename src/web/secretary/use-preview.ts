import { sameName } from '../../game/names.js';
import { isVacancy } from '../../league/vacancy.js';
import { PreviewDocument, type RecapFragment } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { addressOf, type Match, type Week } from './league.js';
import { isFilledIn, recapInputs, type TypedLine } from './typed-lines.js';

export type PreviewedSide = RecapFragment['sides'][number];
export type PreviewedLine = PreviewedSide['lines'][number];

/** The figures that the league would give a recap as it is typed, to check against the paper. Empty while the server is away. */
export function usePreview(
  week: Week,
  match: Match,
  lines: readonly TypedLine[],
): readonly PreviewedSide[] {
  const variables = {
    ...addressOf(week, match),
    lines: recapInputs(match.sides, lines.filter(isFilledIn)),
  };
  const { data, offline } = useQuery(PreviewDocument, variables, [week.matches]);
  return (!offline && data?.league?.preview?.sides) || [];
}

/** The league's line for a typed one. Someone who missed a game has a blind's line too, and this gives the one that they bowled. */
export function previewOfLine(
  line: TypedLine,
  preview: PreviewedSide | undefined,
): PreviewedLine | undefined {
  const theirs = preview?.lines.filter(
    ({ position, name, role }) =>
      position === line.position &&
      (line.role === 'VACANT' || isVacancy(line.name)
        ? role === 'VACANT'
        : sameName(name, line.name)),
  );
  return theirs?.find(({ role }) => role === 'BOWLER') ?? theirs?.[0];
}
