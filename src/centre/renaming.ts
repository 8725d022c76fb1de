// Whether a bowler can be renamed, and what that would move.
import { keyOf, sameName } from '../game/names.js';
import { weekOfSameMatch } from '../league/same-match.js';
import type { Season } from '../league/season.js';
import type { Renaming } from '../log/entry.js';
import { badInput, type Refusal } from '../rules/refusal.js';
import {
  countGames,
  dayOfGameOfBoth,
  leaguesOfBoth,
  leaguesToRename,
  spellingOf,
  wasEverOnASheet,
} from '../store/find-bowler.js';
import type { Log } from '../store/log.js';

/** One call holds up every ball, so it changes one league and only so many games. */
export const GAMES_IN_A_RENAME = 50;

export interface RenamePreview {
  readonly games: number;
  readonly leagues: readonly string[];
  readonly joins: boolean;
  readonly newName: string;
}

/** A batch under the write lock, or anyone's look-ups. */
interface Finder {
  readonly log: Log;
  season(leagueId: string): Promise<Season | null>;
}

export async function previewOf(renaming: Renaming, find: Finder): Promise<RenamePreview> {
  const { name, newName } = renaming;
  const { sql } = find.log;
  await needRenamable(renaming, find);
  const leagues = await leaguesToRename(sql, renaming);
  const other = sameName(name, newName) ? undefined : await ownerOf(newName, leagues, find);
  return {
    games: await countGames(sql, name, newName),
    leagues: leagues.map((league) => league.name),
    joins: other !== undefined,
    newName: other ?? newName,
  };
}

/** The name as it is spelt by whoever has it already, even if they are only on a roster. */
async function ownerOf(
  name: string,
  leagues: readonly { id: string }[],
  find: Finder,
): Promise<string | undefined> {
  let owner = await spellingOf(find.log.sql, name);
  for (const { id } of leagues) {
    owner ??= (await find.season(id))?.league.members.get(keyOf(name))?.name;
  }
  return owner;
}

export async function needRenamable(renaming: Renaming, find: Finder): Promise<void> {
  const { name, newName } = renaming;
  const { sql } = find.log;
  if (!(await spellingOf(sql, name))) {
    // Someone else may have finished the job since the last call.
    if ((await wasEverOnASheet(sql, name)) && (await spellingOf(sql, newName))) return;
    throw badInput(
      `No one called ${name} has bowled here. A name that is only on a roster is changed in its league.`,
    );
  }
  if (!sameName(name, newName)) await needNeverTogether(renaming, find);
}

async function needNeverTogether(renaming: Renaming, find: Finder): Promise<void> {
  const { name, newName } = renaming;
  const bothIn = (where: string): Refusal =>
    badInput(`${name} and ${newName} are both in ${where}, so they can’t be one person.`);
  const day = await dayOfGameOfBoth(find.log.sql, renaming);
  if (day) throw bothIn(`a game of ${day}`);
  for (const id of await leaguesOfBoth(find.log.sql, renaming)) {
    const season = await find.season(id);
    const week = season && weekOfSameMatch(season, [name, newName]);
    if (week) throw bothIn(`a match of ${season.league.name}, week ${week.number}`);
  }
}
