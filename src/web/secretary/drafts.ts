// Recaps that have been typed but not saved. The browser keeps them, so that a reload or a stray Escape loses nothing.
import { inBrowser } from '../client/storage.js';
import { isRecorded, type League, type Match, type Night } from './night.js';
import type { Row } from './rows.js';

interface Draft {
  readonly rows: readonly Row[];
  /** For a correction, the version of the recap that it corrects. */
  readonly version?: number;
}

/** By team, so that it outlasts a change of pairings, and can be moved to another week. */
function keyFor({ id, rules }: League, week: number, team: number): string {
  return `pinfall:recap:${id}:${rules.teamSize}x${rules.gamesPerMatch}:${week}:${team}`;
}

export function versionToCorrect(match: Match): number | undefined {
  return isRecorded(match) ? match.version : undefined;
}

export function draftOf(
  { league, week }: Night,
  match: Match,
  team: number,
): readonly Row[] | undefined {
  const draft = JSON.parse(inBrowser.get(keyFor(league, week, team)) ?? 'null') as Draft | null;
  return draft && draft.version === versionToCorrect(match) && match.games.length === 0
    ? draft.rows
    : undefined;
}

export function hasDraft(night: Night, match: Match): boolean {
  return match.sides.some(({ team }) => draftOf(night, match, team));
}

/** A team with no rows has its draft forgotten. */
export function keepDrafts(
  league: League,
  week: number,
  { sides }: Match,
  { rows, version }: Draft,
): void {
  for (const { team } of sides) {
    const own = rows.filter((row) => row.team === team);
    inBrowser.set(
      keyFor(league, week, team),
      own.length > 0 ? JSON.stringify({ rows: own, version }) : null,
    );
  }
}
