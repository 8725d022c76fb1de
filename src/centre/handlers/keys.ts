import type { Address } from '../../game/commands.js';
import type { Scope } from '../../game/events.js';
import type { Game } from '../../game/game.js';
import type { Season } from '../../league/season.js';
import { keysRevoked, type Fact } from '../../log/entry.js';
import type { Batch } from '../batch.js';
import type { Author, KeysFor, RevokeKeys } from '../request.js';

export async function handleRevokeKeys(
  command: RevokeKeys,
  author: Author,
  batch: Batch,
): Promise<Fact[]> {
  const of = await scopeOf(command, batch);
  author.permit({ lane: null });
  return [{ streamId: null, event: keysRevoked(of, batch.generationOf(of), Date.now()) }];
}

interface Finder {
  game(address: Address): Promise<Game>;
  season(leagueId: string): Promise<Season>;
}

/** What such keys cover. Throws for a game or league that doesn't exist. */
export async function scopeOf(keysFor: KeysFor, find: Finder): Promise<Scope> {
  if ('centre' in keysFor) return 'centre';
  if ('leagueId' in keysFor) return `league:${(await find.season(keysFor.leagueId)).league.id}`;
  const { address } = keysFor;
  return 'lane' in address
    ? `lane:${address.lane}`
    : `series:${(await find.game(address)).seriesId}`;
}
