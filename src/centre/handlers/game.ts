import { randomUUID } from 'node:crypto';
import type { GameCommand, NextGame, RecordGame, StartGame } from '../../game/commands.js';
import { dayOf } from '../../game/date.js';
import { needOpen, recordGame, reopens, startGame } from '../../game/decide.js';
import { lanesOf } from '../../game/lanes.js';
import { movedAlong, needReadyForNextGame } from '../../game/next-game.js';
import { bringsAResult } from '../../game/officials.js';
import { needRoomInGame, needRoomInSeries } from '../../game/room.js';
import type { Fact } from '../../log/entry.js';
import type { Batch } from '../batch.js';
import type { OwnLanes } from '../own-lanes.js';
import type { Author, Request } from '../request.js';
import { needLatest, needOnLane, needOnlyReplacing, needVersion } from './expected.js';
import { needNoMatchOn } from './lane.js';
import { rulebookFor } from './rulebook.js';

export async function handleStartGame(
  command: StartGame,
  { author, expected }: Request,
  batch: Batch,
): Promise<Fact[]> {
  const { lane, secondLane, bowlers } = command;
  author.permit({ lane });
  if (secondLane || bowlers.some(bringsAResult)) author.permitOfficial({ lane });
  const id = randomUUID();
  const event = startGame(id, command, batch.lanes, dayOf(new Date()));
  await needNoMatchOn([lane, secondLane], batch);
  needOnlyReplacing(id, [lane, secondLane], batch.lanes, expected);
  return [{ streamId: id, event }];
}

export function handleRecordGame(command: RecordGame, author: Author): Fact[] {
  author.permit({ lane: null });
  const id = randomUUID();
  return [{ streamId: id, event: recordGame(id, command) }];
}

export async function handleNextGame(
  command: NextGame,
  { author, expected }: Request,
  batch: Batch,
  ownLanes: OwnLanes,
): Promise<Fact[]> {
  const { lanes } = batch;
  const game = await batch.game(command.address);
  author.permit({ game, lanes });
  const latest = await batch.latestInSeries(game);
  author.permit({ game: latest, lanes });
  const wanted = [command.to, command.toSecond];
  if (command.to) author.permitOfficial({ game: latest, lanes });
  needVersion('game', game.version, expected);
  needLatest(game, latest, expected);
  if (!command.to) ownLanes.needAll(lanesOf(latest));
  needReadyForNextGame(latest, command, lanes);
  needRoomInSeries(latest, author.scope);
  const rulebook = await rulebookFor(latest, command, author, batch);
  const event = movedAlong(await rulebook.nextGame(command), latest, command, lanes);
  await needNoMatchOn(wanted, batch, latest);
  needOnlyReplacing(latest.id, wanted, lanes, expected);
  return [{ streamId: randomUUID(), event }];
}

export async function handleChange(
  command: GameCommand,
  { author, expected }: Request,
  batch: Batch,
): Promise<Fact[]> {
  const { lanes } = batch;
  const game = await batch.game(command.address);
  author.permit({ game, lanes });
  const rulebook = await rulebookFor(game, command, author, batch);
  if (rulebook.needsAnOfficial(command)) author.permitOfficial({ game, lanes });
  needVersion('game', game.version, expected);
  if (expected?.lane) needOnLane(game.id, expected.lane, lanes);
  needRoomInGame(game, command, author.scope);
  const { others, event } = rulebook.decide(command);
  if (reopens(game, event)) needOpen(game, await batch.latestInSeries(game), lanes);
  if (event.type === 'GameMoved') {
    await needNoMatchOn([event.to, event.toSecond], batch, game);
    needOnlyReplacing(game.id, [event.to, event.toSecond], lanes, expected);
  }
  return [...others, { streamId: game.id, event }];
}
