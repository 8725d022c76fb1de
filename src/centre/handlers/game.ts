import { randomUUID } from 'node:crypto';
import type { GameCommand, NextGame, RecordGame, StartGame } from '../../game/commands.js';
import { decide, needOpen, recordGame, reopens, startGame } from '../../game/decide.js';
import type { Game } from '../../game/game.js';
import { lanesOf } from '../../game/lanes.js';
import { isSameNight, needSequel, nextGame } from '../../game/next-game.js';
import { bringsAResult, needsAnOfficial } from '../../game/officials.js';
import { MAX_SERIES_GAMES, needRoomInGame, needRoomInSeries } from '../../game/room.js';
import { decideInMatch } from '../../league/match-changes.js';
import { nextMatchGame } from '../../league/match-games.js';
import { needsALeagueOfficial } from '../../league/officials.js';
import type { Fact } from '../../log/entry.js';
import { badInput, Refusal } from '../../rules/refusal.js';
import { dayOf } from '../../store/day.js';
import type { Batch } from '../batch.js';
import type { OwnLanes } from '../own-lanes.js';
import { leagueFor, type Author, type Request } from '../request.js';
import { needNoMatchOn } from './lane.js';
import { toLeague } from './league.js';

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
  if (latest.match) {
    if (command.bowlers ?? command.rules) {
      throw badInput('A league’s match keeps its bowlers and rules from game to game.');
    }
    const season = await batch.season(latest.match.leagueId);
    return [{ streamId: randomUUID(), event: nextMatchGame(season, latest, latest.match) }];
  }
  const series = command.bowlers ? await batch.series(latest, MAX_SERIES_GAMES) : [latest];
  const now = new Date();
  const date = isSameNight(latest, now) ? latest.date : dayOf(now);
  return [{ streamId: randomUUID(), event: { ...nextGame(latest, series, command), date } }];
}

export async function handleChange(
  command: GameCommand,
  { author, expectedVersion }: Request,
  batch: Batch,
): Promise<Fact[]> {
  const { lanes } = batch;
  const game = await batch.game(command.address);
  author.permit({ game, lanes });
  const leagueId = leagueFor(command, game);
  const match =
    leagueId && game.match ? { season: await batch.season(leagueId), ref: game.match } : null;
  if (
    needsAnOfficial(game, command) ||
    (match && needsALeagueOfficial(match.season, game, match.ref, command, lanes))
  ) {
    author.permitOfficial({ game, lanes });
  }
  needVersion(game, expectedVersion);
  needRoomInGame(game, command, author.scope);
  const { events, event } = match
    ? decideInMatch(match.season, game, match.ref, command, lanes)
    : { events: [], event: decide(game, command, lanes) };
  if (reopens(game, event)) needOpen(game, await batch.latestInSeries(game), lanes);
  if (event.type === 'GameMoved') await needNoMatchOn([event.to, event.toSecond], batch, game);
  return [...(match ? toLeague(match.season, events, author) : []), { streamId: game.id, event }];
}

function needVersion({ version }: Game, expected: number | null): void {
  if (expected === null || expected === version) return;
  const message = 'The game has changed since you last saw it. Check the sheet, then try again.';
  throw new Refusal('VERSION_CONFLICT', message, { version });
}
