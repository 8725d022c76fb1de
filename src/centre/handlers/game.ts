import { randomUUID } from 'node:crypto';
import type { GameCommand, NextGame, RecordGame, StartGame } from '../../game/commands.js';
import { dayOf } from '../../game/date.js';
import { needOpen, recordGame, reopens, startGame } from '../../game/decide.js';
import type { Game } from '../../game/game.js';
import { lanesOf } from '../../game/lanes.js';
import { needSequel } from '../../game/next-game.js';
import { bringsAResult } from '../../game/officials.js';
import { needRoomInGame, needRoomInSeries } from '../../game/room.js';
import type { Fact } from '../../log/entry.js';
import { Refusal } from '../../rules/refusal.js';
import type { Batch } from '../batch.js';
import type { OwnLanes } from '../own-lanes.js';
import type { Author, Request } from '../request.js';
import { needNoMatchOn } from './lane.js';
import { rulebookFor } from './rulebook.js';

export async function handleStartGame(
  command: StartGame,
  author: Author,
  batch: Batch,
): Promise<Fact[]> {
  const { lane, secondLane, bowlers } = command;
  author.permit({ lane });
  if (secondLane || bowlers.some(bringsAResult)) author.permitOfficial({ lane });
  const id = randomUUID();
  const event = startGame(id, command, batch.lanes, dayOf(new Date()));
  await needNoMatchOn([lane, secondLane], batch);
  return [{ streamId: id, event }];
}

export function handleRecordGame(command: RecordGame, author: Author): Fact[] {
  author.permit({ lane: null });
  const id = randomUUID();
  return [{ streamId: id, event: recordGame(id, command) }];
}

export async function handleNextGame(
  command: NextGame,
  author: Author,
  batch: Batch,
  ownLanes: OwnLanes,
): Promise<Fact[]> {
  const { lanes } = batch;
  const game = await batch.game(command.address);
  author.permit({ game, lanes });
  const latest = await batch.latestInSeries(game);
  author.permit({ game: latest, lanes });
  ownLanes.needAll(lanesOf(latest));
  needSequel(latest, lanes);
  needRoomInSeries(latest, author.scope);
  const rulebook = await rulebookFor(latest, command, author, batch);
  return [{ streamId: randomUUID(), event: await rulebook.nextGame(command) }];
}

export async function handleChange(
  command: GameCommand,
  { author, expectedVersion }: Request,
  batch: Batch,
): Promise<Fact[]> {
  const { lanes } = batch;
  const game = await batch.game(command.address);
  author.permit({ game, lanes });
  const rulebook = await rulebookFor(game, command, author, batch);
  if (rulebook.needsAnOfficial(command)) author.permitOfficial({ game, lanes });
  needVersion(game, expectedVersion);
  needRoomInGame(game, command, author.scope);
  const { others, event } = rulebook.decide(command);
  if (reopens(game, event)) needOpen(game, await batch.latestInSeries(game), lanes);
  if (event.type === 'GameMoved') await needNoMatchOn([event.to, event.toSecond], batch, game);
  return [...others, { streamId: game.id, event }];
}

function needVersion({ version }: Game, expected: number | null): void {
  if (expected === null || expected === version) return;
  const message = 'The game has changed since you last saw it. Check the sheet, then try again.';
  throw new Refusal('VERSION_CONFLICT', message, { version });
}
