import { randomUUID } from 'node:crypto';
import { dayOf } from '../../game/date.js';
import { needRoomInSeries } from '../../game/room.js';
import type { CreateLeague, LeagueCommand, StartMatch } from '../../league/commands.js';
import { createLeague, decideLeague, needRoomInLeague } from '../../league/decide.js';
import type { LeagueEvent } from '../../league/events.js';
import { resumeMatch, seriesBetweenGames, startMatch } from '../../league/match-games.js';
import { matchOf } from '../../league/results.js';
import type { Season } from '../../league/season.js';
import type { Fact } from '../../log/entry.js';
import type { Batch } from '../batch.js';
import type { OwnLanes } from '../own-lanes.js';
import type { Author, Expected, Request } from '../request.js';
import { needVersion } from './expected.js';
import { needNoMatchOn } from './lane.js';

export function handleCreateLeague(command: CreateLeague, author: Author): Fact[] {
  author.permit({ lane: null });
  return [{ streamId: randomUUID(), event: createLeague(command) }];
}

export async function handleLeagueChange(
  command: LeagueCommand,
  { author, expected }: Request,
  batch: Batch,
): Promise<Fact[]> {
  const season = await batch.season(command.leagueId);
  permitLeagueChange(command, season, author, expected);
  return toLeague(season, decideLeague(season, command), author);
}

/** Refuses unless the author may give this command, and saw what it changes. Only the desk voids a league. */
export function permitLeagueChange(
  command: LeagueCommand,
  season: Season,
  author: Author,
  expected: Expected | undefined,
): void {
  const { leagueId } = command;
  author.permit({ leagueId });
  if (command.type === 'updateLeague' && command.voided !== undefined) {
    author.permitOfficial({ leagueId });
  }
  if (command.type === 'recordMatch') {
    needVersion('recap', matchOf(season, command.week, command.team).match.version, expected);
  } else {
    needVersion('league', season.league.version, expected);
  }
}

export async function handleStartMatch(
  command: StartMatch,
  author: Author,
  batch: Batch,
  ownLanes: OwnLanes,
): Promise<Fact[]> {
  const { leagueId, week, team } = command;
  const season = await batch.season(leagueId);
  author.permit({ leagueId });
  const start = { gameId: randomUUID(), date: dayOf(new Date()), lanes: batch.lanes };
  const seriesId = seriesBetweenGames(matchOf(season, week, team).match);
  const latest = seriesId && (await batch.latestInSeries(await batch.game({ gameId: seriesId })));
  const { events, game } = latest
    ? { events: [], game: resumeMatch(season, command, latest, start) }
    : startMatch(season, command, start);
  if (latest) needRoomInSeries(latest, author.scope);
  const lanes = [game.lane ?? undefined, game.secondLane];
  ownLanes.needAll(lanes);
  await needNoMatchOn(lanes, batch);
  return [...toLeague(season, events, author), { streamId: start.gameId, event: game }];
}

export function toLeague(
  { league }: Season,
  events: readonly LeagueEvent[],
  author: Author,
): Fact[] {
  if (events.length > 0) needRoomInLeague(league, author.scope);
  return events.map((event) => ({ streamId: league.id, event }));
}
