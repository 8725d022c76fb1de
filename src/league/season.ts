import type { MatchRef } from '../game/events.js';
import { hasFinished, inProgress, scoreOf, type Bowler, type Game } from '../game/game.js';
import { lanesOf } from '../game/lanes.js';
import type { Slot } from './events.js';
import type { League } from './league.js';

/** All that a league's figures follow from. It never changes. */
export interface Season {
  readonly league: League;
  /** Its games on the lanes, by the number of their week. */
  readonly games: ReadonlyMap<number, readonly MatchGame[]>;
  /** One object for all of a season's versions. The cache of its nights lives as long as this does. */
  readonly cacheKey: object;
}

export function seasonOf(league: League, games: readonly MatchGame[]): Season {
  return { league, games: withGames(new Map(), games), cacheKey: {} };
}

/** As much of a game as its league needs. No ordinary ball changes it. */
export interface MatchGame {
  readonly gameId: string;
  readonly version: number;
  readonly startPosition: number;
  readonly seriesId: string;
  readonly week: number;
  readonly date: string;
  /** Its number in the match, if it was given one. */
  readonly number?: number;
  readonly lanes: readonly string[];
  readonly state: GameState;
  readonly slots: readonly Slot[];
}

/** A game is `out` if it was abandoned or voided. */
type GameState = 'playing' | 'finished' | 'out';

export function stateOf(game: Game): GameState {
  if (game.abandoned || game.voided) return 'out';
  return inProgress(game) ? 'playing' : 'finished';
}

export function matchGameOf(game: Game, { week, game: number }: MatchRef): MatchGame {
  const { id: gameId, version, startPosition, seriesId, date } = game;
  const state = stateOf(game);
  const slots = game.bowlers.flatMap((bowler) => slotOf(bowler, state));
  return {
    gameId,
    version,
    startPosition,
    seriesId,
    week,
    date,
    number,
    lanes: lanesOf(game),
    state,
    slots,
  };
}

/** The name that a league reads for a bowler in one of its games, before its renames since that game began. */
export function nameInLeague({ name, enteredAs }: Bowler): string {
  return enteredAs ?? name;
}

function slotOf(bowler: Bowler, state: GameState): Slot | [] {
  const { slot, role } = bowler;
  const name = nameInLeague(bowler);
  if (!slot || role === 'PACER') return [];
  if (state !== 'finished' || bowler.leagueScore) return { ...slot, name, role };
  return {
    ...slot,
    name,
    role,
    score: scoreOf(bowler),
    ...(!hasFinished(bowler) && { unfinished: true }),
  };
}

/** The games with some put in, unless later versions of them are there already. */
export function withGames(old: Season['games'], games: readonly MatchGame[]): Season['games'] {
  const byWeek = new Map(old);
  for (const game of games) {
    const week = byWeek.get(game.week) ?? [];
    const known = week.find(({ gameId }) => gameId === game.gameId);
    if (known && known.version >= game.version) continue;
    byWeek.set(game.week, [...week.filter((each) => each !== known), game]);
  }
  return byWeek;
}
