// The lines of a recap or a line-up while they are being typed, and how they convert to and from the API's.
import { sameName } from '../../game/names.js';
import { usualLineUp } from '../../league/slots.js';
import type { LineInput, Role } from '../client/generated.js';
import { isolated } from '../ui/text.js';
import type { League, Side } from './league.js';

/** A line with its numbers as text. One that isn't given is an empty string. */
export interface TypedLine {
  readonly team: number;
  readonly position: number;
  readonly name: string;
  readonly role: Role;
  readonly average: string;
  readonly handicap: string;
  readonly scores: readonly string[];
}

export function emptyLine({ rules }: League, team: number, position: number): TypedLine {
  const scores = Array<string>(rules.gamesPerMatch).fill('');
  return { team, position, name: '', role: 'BOWLER', average: '', handicap: '', scores };
}

/** A vacancy's name field is empty, ready for a substitute's name. */
function nameToShow({ name, role }: { name: string; role: Role }): string {
  return role === 'VACANT' ? '' : name;
}

/** A line for each position, from the team's roster. */
function usualLines(league: League, team: number): TypedLine[] {
  return usualLineUp(league, team).map((slot) => ({
    ...emptyLine(league, team, slot.position),
    name: nameToShow(slot),
    role: slot.role,
  }));
}

/** A line for each position, from the side's saved line-up or else from its roster. */
export function lineUpLines(league: League, { team, lineUp }: Side): TypedLine[] {
  return usualLines(league, team).map((usual) => {
    const saved = lineUp.find(({ position }) => position === usual.position);
    if (!saved) return usual;
    return {
      ...usual,
      name: nameToShow(saved),
      role: saved.role,
      average: String(saved.average ?? ''),
      handicap: String(saved.handicap ?? ''),
      scores: saved.scores?.map((score) => String(score ?? '')) ?? usual.scores,
    };
  });
}

/** The lines that differ from the roster. Only these are saved as a line-up, so that the other positions go on following it. */
export function unusualLines(league: League, lines: readonly TypedLine[]): TypedLine[] {
  return lines.filter(
    (line) => !usualLines(league, line.team).some((usual) => sameLines([usual], [line])),
  );
}

/** Such as "Sue: in for Al, bowled ahead 180, 165". */
export function describeLine(league: League, line: TypedLine): string {
  const usualName = usualLines(league, line.team)[line.position - 1]?.name ?? '';
  const scores = line.scores.map((score) => score || '–').join(', ');
  const parts = [
    line.role === 'VACANT' && 'a vacancy',
    line.role === 'BLIND' && 'blind',
    line.name && !sameName(line.name, usualName) && `in for ${isolated(usualName) || 'a vacancy'}`,
    line.average && `average ${line.average}`,
    line.handicap && `handicap ${line.handicap}`,
    hasScores(line) && `${line.role === 'BOWLER' ? 'bowled ahead' : 'scores'} ${scores}`,
  ];
  const who = isolated(line.name || usualName) || `Position ${line.position}`;
  return `${who}: ${parts.filter(Boolean).join(', ')}`;
}

/**
 * A recorded side, ready to be corrected. Figures that the league worked out are left empty,
 * since saving them would fix them as given by hand.
 */
export function recordedLines(league: League, { team, lines }: Side): TypedLine[] {
  const isScoredByLeague = (line: Side['lines'][number]): boolean =>
    line.role !== 'BOWLER' && !line.scoreGiven;
  return usualLines(league, team).flatMap((usual) => {
    const inPosition = lines.filter(({ position }) => position === usual.position);
    if (inPosition.length === 0) return usual;
    const absent = inPosition.find(isScoredByLeague);
    // The league scores an empty game as a blind for the position's first line, so the absentee must come first.
    // If they bowled some games too, that line stands for both.
    const first =
      inPosition.find(({ name, role }) => role === 'BOWLER' && name === absent?.name) ?? absent;
    const others = inPosition.filter((line) => line !== first && line !== absent);
    return (first ? [first, ...others] : others).map((line) => ({
      ...usual,
      name: nameToShow(line),
      // A blind is shown as a bowler with empty games, so that a score typed there counts as their own.
      role: line.role === 'BLIND' && isScoredByLeague(line) ? 'BOWLER' : line.role,
      handicap: line.handicapGiven ? String(line.handicap) : '',
      scores: line.scores.map((score) => (isScoredByLeague(line) ? '' : String(score ?? ''))),
    }));
  });
}

export function hasScores({ scores }: TypedLine): boolean {
  return scores.some(Boolean);
}

export function isFilledIn({ name, role }: TypedLine): boolean {
  return name.trim() !== '' || role === 'VACANT';
}

export function numberIn(text: string): number | null {
  return text ? Number(text) : null;
}

export function lineInputs(lines: readonly TypedLine[]): LineInput[] {
  return lines.map(({ team, position, role, name, average, handicap, scores }) => ({
    team,
    position,
    role,
    name: role === 'VACANT' ? null : name,
    average: numberIn(average),
    handicap: numberIn(handicap),
    scores: scores.map(numberIn),
  }));
}

/** As `lineInputs`, but a team that forfeited is left out unless it has scores. */
export function recapInputs(sides: readonly Side[], lines: readonly TypedLine[]): LineInput[] {
  return sides.flatMap(({ team, forfeited }) => {
    const own = lines.filter((line) => line.team === team);
    return forfeited && !own.some(hasScores) ? [] : lineInputs(own);
  });
}

export function sameLines(a: readonly TypedLine[], b: readonly TypedLine[]): boolean {
  return JSON.stringify(lineInputs(a)) === JSON.stringify(lineInputs(b));
}
