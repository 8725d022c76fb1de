// What being a league's game adds to a change: what the league fills in and is told.
import type { GameCommand, Newcomer } from '../game/commands.js';
import { decide } from '../game/decide.js';
import type { BowlerChanges, GameEvent, MatchRef } from '../game/events.js';
import { evolve } from '../game/evolve.js';
import type { Game } from '../game/game.js';
import type { Lanes } from '../game/lanes.js';
import { sameName } from '../game/names.js';
import { bowlerIn } from '../game/roster.js';
import { badInput } from '../rules/refusal.js';
import { hasGame } from './bowled.js';
import type { LeagueEvent, Slot } from './events.js';
import { withEvents } from './evolve.js';
import { memberOf, nameNow, needUnvoided } from './league.js';
import { figuresNow, needCurrentSeries } from './match-games.js';
import { matchAt, matchOf } from './results.js';
import { needEachOnce } from './given-lines.js';
import { nameInLeague, stateOf, type Season } from './season.js';
import { isVacancy } from './vacancy.js';

interface MatchChange {
  readonly events: readonly LeagueEvent[];
  readonly event: GameEvent;
}

export function decideInMatch(
  season: Season,
  game: Game,
  ref: MatchRef,
  command: GameCommand,
  lanes: Lanes,
): MatchChange {
  const match = matchAt(season, ref);
  const { events, event } = match
    ? decideWithFigures(season, game, ref, command, lanes)
    : { events: [], event: decide(game, command, lanes) };
  const was = stateOf(game);
  const is = stateOf(evolve(game, { ...game.lastChange, event }));
  if (was === 'out' && is !== 'out') needCurrentSeries(season, game, ref);
  // A voided league's games still count in records, so they can be mended.
  if (is === 'playing' || events.length > 0) needUnvoided(season.league);
  const reopens = match?.status === 'COMPLETE' && hasGame(match, game.id) && is !== 'finished';
  if (!reopens || match.entered?.wasComplete) return { events, event };
  return {
    events: [...events, { type: 'MatchReopened', week: ref.week, teams: ref.teams }],
    event,
  };
}

function decideWithFigures(
  season: Season,
  game: Game,
  ref: MatchRef,
  command: GameCommand,
  lanes: Lanes,
): MatchChange {
  if (command.type === 'updateBowler') {
    const { events, changes } = updateBowler(season, game, ref, command.bowler, command.changes);
    return { events, event: decide(game, { ...command, changes }, lanes) };
  }
  const event = decide(game, command, lanes);
  if (event.type === 'BowlerAdded' && command.type === 'addBowler') {
    const slot = pacersSlot(season, game, command.newcomer);
    const events = eventsForTypedFigures(season, ref, slot, command.newcomer);
    const figures = figuresNow(withEvents(season, events), ref, slot);
    const entrant = {
      ...event.entrant,
      ...figures,
      slot: { team: slot.team, position: slot.position },
    };
    return { events, event: { ...event, entrant } };
  }
  return { events: [], event };
}

function updateBowler(
  season: Season,
  game: Game,
  ref: MatchRef,
  number: number,
  asked: BowlerChanges,
): { events: LeagueEvent[]; changes: BowlerChanges } {
  const bowler = bowlerIn(game, number);
  const { name = bowler.name, role = bowler.role, score } = asked;
  if ((role === 'PACER') !== (bowler.role === 'PACER')) {
    throw badInput(
      `Positions never change in a match, so ${bowler.name} can’t become or stop being a pacer.`,
    );
  }
  if (role !== 'VACANT' && (asked.name ?? asked.role) && isVacancy(name)) {
    throw badInput('That position is vacant. Give the name of whoever is to fill it.');
  }
  if (name !== bowler.name) needNotRenamedAway(season, game, name);
  const changesWhoBowls = name !== bowler.name || asked.role !== undefined;
  const givesAFigure = (asked.average ?? asked.handicap) !== undefined;
  if (!bowler.slot || !(changesWhoBowls || givesAFigure)) {
    return { events: [], changes: asked };
  }
  const slot = {
    ...bowler.slot,
    name: asked.name ?? memberOf(season.league, nameInLeague(bowler), game.startPosition).name,
    role,
  };
  if (changesWhoBowls) needNotInGame(game, season, slot, number);

  // Once a match has been entered afresh, a game of its old series can't set its handicaps.
  const isCurrentSeries =
    matchOf(season, ref.week, slot.team).match.entered?.seriesId === game.seriesId;
  const events = isCurrentSeries ? eventsForTypedFigures(season, ref, slot, asked) : [];
  const { average, handicap, ...absent } = figuresNow(withEvents(season, events), ref, slot);
  const fillsScore = score === undefined && (changesWhoBowls || bowler.leagueScore);
  return {
    events,
    changes: { ...asked, average, handicap: asked.handicap ?? handicap, ...(fillsScore && absent) },
  };
}

/**
 * A handicap that is typed in holds for the whole match. An average that is typed in cancels it,
 * and becomes the entering average of a member who has none.
 */
function eventsForTypedFigures(
  { league }: Season,
  { week }: MatchRef,
  slot: Slot,
  { average, handicap }: Pick<BowlerChanges, 'average' | 'handicap'>,
): LeagueEvent[] {
  const events: LeagueEvent[] = [];
  const { name, enteringAverage } = memberOf(league, slot.name);
  if (average != null && enteringAverage === null && slot.role !== 'VACANT') {
    events.push({ type: 'MemberUpdated', name, average });
  }
  if ((average ?? handicap) !== undefined) {
    events.push({ type: 'HandicapSet', week, given: { ...slot, handicap: handicap ?? null } });
  }
  return events;
}

function pacersSlot(season: Season, game: Game, { name, role, team = '' }: Newcomer): Slot {
  if (role !== 'PACER') {
    throw badInput(
      'Only a pacer can join a league’s game. To bring in a substitute, rename the bowler.',
    );
  }
  const mate = game.bowlers.find((bowler) => sameName(bowler.team ?? '', team));
  if (!mate?.slot) throw badInput(`This match has no team called ${team}.`);
  const slot = { team: mate.slot.team, position: season.league.rules.teamSize + 1, name, role };
  needNotInGame(game, season, slot);
  return slot;
}

/** Refuses a name that has been renamed since the game began, which the league would read as the renamed member. */
function needNotRenamedAway({ league }: Season, game: Game, name: string): void {
  const meant = nameNow(league, name, game.startPosition);
  if (sameName(meant, name)) return;
  const advice = `Give ${meant}, or spell someone else another way, such as with an initial`;
  throw badInput(`${name} has been renamed ${meant} since this game began. ${advice}.`);
}

function needNotInGame(game: Game, { league }: Season, newcomer: Slot, replacing?: number): void {
  for (const bowler of game.bowlers) {
    const { number, slot, role } = bowler;
    if (!slot || number === replacing) continue;
    const theirs = {
      ...slot,
      name: nameNow(league, nameInLeague(bowler), game.startPosition),
      role,
    };
    needEachOnce(league, [theirs, newcomer], '');
  }
}
