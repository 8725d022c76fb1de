// Recaps that have been typed but not saved. The browser keeps them, so that a reload or a stray Escape loses nothing.
import { inBrowser } from '../client/storage.js';
import { isRecorded, type League, type Match, type Week } from './league.js';
import type { TypedLine } from './typed-lines.js';

/** One team's half of a recap, as stored. Renaming a field would lose the drafts that browsers hold. */
interface Draft {
  readonly rows: readonly TypedLine[];
  /** For a correction, the version of the recap that it corrects. */
  readonly version?: number;
}

/** A draft is stored by team, so that it outlasts a change of pairings, and can be moved to another week. */
function storageName({ id, rules }: League, week: number, team: number): string {
  return `pinfall:recap:${id}:${rules.teamSize}x${rules.gamesPerMatch}:${week}:${team}`;
}

export function versionToCorrect(match: Match): number | undefined {
  return isRecorded(match) ? match.version : undefined;
}

/** A team's draft, unless its match has since been recorded by someone else or started on the lanes. */
export function draftOf(week: Week, match: Match, team: number): readonly TypedLine[] | undefined {
  const stored = inBrowser.get(storageName(week.league, week.number, team));
  const draft = JSON.parse(stored ?? 'null') as Draft | null;
  return draft && draft.version === versionToCorrect(match) && match.games.length === 0
    ? draft.rows
    : undefined;
}

export function hasDraft(week: Week, match: Match): boolean {
  return match.sides.some(({ team }) => draftOf(week, match, team));
}

/** Stores a draft for each team of a match. A team with no lines has its draft removed. */
export function keepDrafts(
  league: League,
  week: number,
  { sides }: Match,
  lines: readonly TypedLine[],
  version?: number,
): void {
  for (const { team } of sides) {
    const draft: Draft = { rows: lines.filter((line) => line.team === team), version };
    inBrowser.set(
      storageName(league, week, team),
      draft.rows.length > 0 ? JSON.stringify(draft) : null,
    );
  }
}
