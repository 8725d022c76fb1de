// The rows of a recap sheet or a line-up as they are typed, and how they go to and from the API's lines.
import { sameName } from '../../game/names.js';
import { usualLineUp } from '../../league/slots.js';
import type { LineInput, Role } from '../client/generated.js';
import { isolated } from '../ui/text.js';
import type { League, Side } from './night.js';

/** A number that isn't given is empty. */
export interface Row {
  readonly team: number;
  readonly position: number;
  readonly name: string;
  readonly role: Role;
  readonly average: string;
  readonly handicap: string;
  readonly scores: readonly string[];
}

export function blankRow({ rules }: League, team: number, position: number): Row {
  const scores = Array<string>(rules.gamesPerMatch).fill('');
  return { team, position, name: '', role: 'BOWLER', average: '', handicap: '', scores };
}

function usualRows(league: League, team: number): Row[] {
  return usualLineUp(league, team).map(({ position, name, role }) => ({
    ...blankRow(league, team, position),
    name: role === 'VACANT' ? '' : name,
    role,
  }));
}

/** Every position of a side, with its line-up in place. */
export function lineUpRows(league: League, { team, lineUp }: Side): Row[] {
  return usualRows(league, team).map((usual) => {
    const line = lineUp.find(({ position }) => position === usual.position);
    if (!line) return usual;
    return {
      ...usual,
      name: line.role === 'VACANT' ? '' : line.name,
      role: line.role,
      average: String(line.average ?? ''),
      handicap: String(line.handicap ?? ''),
      scores: line.scores?.map((score) => String(score ?? '')) ?? usual.scores,
    };
  });
}

/** Only these are saved as a line-up, so that the other positions go on following the roster. */
export function unusualRows(league: League, rows: readonly Row[]): Row[] {
  return rows.filter(
    (row) => !usualRows(league, row.team).some((usual) => sameRows([usual], [row])),
  );
}

/** Such as "Sue: in for Al, bowled ahead 180, 165". */
export function describeRow(league: League, row: Row): string {
  const usual = usualRows(league, row.team)[row.position - 1]?.name ?? '';
  const scores = row.scores.map((score) => score || '–').join(', ');
  const parts = [
    row.role === 'VACANT' && 'a vacancy',
    row.role === 'BLIND' && 'blind',
    row.name && !sameName(row.name, usual) && `in for ${isolated(usual) || 'a vacancy'}`,
    row.average && `average ${row.average}`,
    row.handicap && `handicap ${row.handicap}`,
    hasScores(row) && `${row.role === 'BOWLER' ? 'bowled ahead' : 'scores'} ${scores}`,
  ];
  return `${isolated(row.name || usual) || `Position ${row.position}`}: ${parts.filter(Boolean).join(', ')}`;
}

/** The rows that would record a side as it stands. What follows from the rules is left empty, so that it still does. */
export function recordedRows(league: League, { team, lines }: Side): Row[] {
  const isByRule = (line: Side['lines'][number]): boolean =>
    line.role !== 'BOWLER' && !line.scoreGiven;
  return usualRows(league, team).flatMap((usual) => {
    const here = lines.filter(({ position }) => position === usual.position);
    const absent = here.find(isByRule);
    // An empty game goes to a position's first row, so whoever was absent has that one.
    const first =
      here.find(({ name, role }) => role === 'BOWLER' && name === absent?.name) ?? absent;
    const others = here.filter((line) => line !== first && line !== absent);
    if (here.length === 0) return usual;
    return (first ? [first, ...others] : others).map((line) => ({
      ...usual,
      name: line.role === 'VACANT' ? '' : line.name,
      // As it was typed: a bowler with empty games. Scores put there later are then their own.
      role: line.role === 'BLIND' && isByRule(line) ? 'BOWLER' : line.role,
      handicap: line.handicapGiven ? String(line.handicap) : '',
      scores: line.scores.map((score) => (isByRule(line) ? '' : String(score ?? ''))),
    }));
  });
}

export function hasScores({ scores }: Row): boolean {
  return scores.some(Boolean);
}

export function isFilledIn({ name, role }: Row): boolean {
  return name.trim() !== '' || role === 'VACANT';
}

export function numberIn(text: string | undefined): number | null {
  return text ? Number(text) : null;
}

export function linesOf(rows: readonly Row[]): LineInput[] {
  return rows.map(({ name, average, handicap, scores, ...place }) => ({
    ...place,
    name: place.role === 'VACANT' ? null : name,
    average: numberIn(average),
    handicap: numberIn(handicap),
    scores: scores.map(numberIn),
  }));
}

/** A team that forfeited is left out, unless it has scores. */
export function recapLines(sides: readonly Side[], rows: readonly Row[]): LineInput[] {
  return sides.flatMap(({ team, forfeited }) => {
    const own = rows.filter((row) => row.team === team);
    return forfeited && !own.some(hasScores) ? [] : linesOf(own);
  });
}

export function sameRows(a: readonly Row[], b: readonly Row[]): boolean {
  return JSON.stringify(linesOf(a)) === JSON.stringify(linesOf(b));
}
