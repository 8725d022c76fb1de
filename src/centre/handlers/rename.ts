import type { Game } from '../../game/game.js';
import { sameName } from '../../game/names.js';
import { memberOf } from '../../league/league.js';
import { nameInLeague } from '../../league/season.js';
import type { Fact, Renaming } from '../../log/entry.js';
import { gamesToRename, leaguesToRename } from '../../store/find-bowler.js';
import type { Batch } from '../batch.js';
import { GAMES_IN_A_RENAME, needRenamable } from '../renaming.js';
import type { Author } from '../request.js';

/** One call stops once its games have this many versions, since a long game is slow to read. */
const MAX_VERSIONS = 2500;

export async function handleRename(
  { name, newName }: Renaming,
  author: Author,
  batch: Batch,
): Promise<Fact[]> {
  const renaming = { name, newName };
  author.permit({ lane: null });
  await needRenamable(renaming, batch);
  const leagues = await leaguesToRename(batch.log.sql, renaming);
  const gameIds = await gamesToRename(batch.log.sql, renaming, GAMES_IN_A_RENAME + 1);
  const games = await gamesForOneCall(gameIds, batch);
  const more = leagues.length > 1 || gameIds.length > games.length;
  return [
    ...(leagues[0] ? [await renameInLeague(leagues[0].id, renaming, batch)] : []),
    ...games.flatMap((game) => renameInGame(game, renaming)),
    { streamId: null, event: { type: 'BowlerRenamed', ...renaming, more } },
  ];
}

async function gamesForOneCall(gameIds: readonly string[], batch: Batch): Promise<Game[]> {
  const games: Game[] = [];
  let versions = 0;
  for (const gameId of gameIds.slice(0, GAMES_IN_A_RENAME)) {
    const game = await batch.game({ gameId });
    games.push(game);
    versions += game.version;
    if (versions >= MAX_VERSIONS) break;
  }
  return games;
}

async function renameInLeague(
  leagueId: string,
  { name, newName }: Renaming,
  batch: Batch,
): Promise<Fact> {
  const { league } = await batch.season(leagueId);
  return {
    streamId: leagueId,
    event: { type: 'MemberUpdated', name: memberOf(league, name).name, newName },
  };
}

/** This goes round a league's rulebook, which would take the new name for a substitute's. */
function renameInGame(game: Game, { name, newName }: Renaming): Fact[] {
  return game.bowlers
    .filter((bowler) => sameName(bowler.name, name) && bowler.name !== newName)
    .map((bowler) => {
      const changes = { name: newName, ...(game.match && { enteredAs: nameInLeague(bowler) }) };
      return {
        streamId: game.id,
        event: { type: 'BowlerUpdated', bowler: bowler.number, changes },
      };
    });
}
