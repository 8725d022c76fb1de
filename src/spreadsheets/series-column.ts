// Which column, if any, a row's games must add up to.
import { sum } from '../rules/scoring.js';
import { numberIn } from './cells.js';
import { columnHeaded, seriesCandidatesIn } from './columns.js';
import { bowlersRows } from './layout.js';
import type { Table } from './table.js';

/** The column that most rows add up to. If no row adds up to any, one that is headed as scratch. */
export async function seriesColumn(table: Table): Promise<number | undefined> {
  const { header, columns } = table;
  if (columns.games.length === 0) return undefined;
  const handicaps = columnHeaded(header.cells, /^(handicap|hdcp|hcp)$/);
  let candidates = seriesCandidatesIn(header.cells).map((each) => ({ ...each, agreeing: 0 }));
  const lastRows = new Map<string, readonly string[]>();

  for await (const { cells } of bowlersRows(table)) {
    if (candidates.length === 0) break;
    const games = columns.games.flatMap((column) => numberIn(cells[column]) || []);
    const [pins, handicap] = [sum(games), numberIn(cells[handicaps ?? -1]) ?? 0];
    if (pins === 0) continue;
    const name = cells[columns.name ?? -1] ?? '';
    candidates = candidates.filter((candidate) => {
      const extra = (numberIn(cells[candidate.column]) ?? NaN) - pins;
      if (extra === 0) candidate.agreeing++;
      // A column is dropped if it turns out to be a running total, or to include handicap.
      const soFar = numberIn(lastRows.get(name)?.[candidate.column]);
      return extra === 0 || ![soFar, handicap, handicap * games.length].includes(extra);
    });
    lastRows.set(name, cells);
  }
  return candidates
    .filter(({ agreeing, isScratch }) => agreeing > 0 || isScratch)
    .sort((a, b) => b.agreeing - a.agreeing)[0]?.column;
}
