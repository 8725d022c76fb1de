import type { BoardFragment, GameStatus } from '../client/generated.js';
import { isolated } from '../ui/text.js';
import type { LeagueMatch } from './use-match.js';

export const STATUS: Record<GameStatus, string> = {
  IN_PROGRESS: 'In progress',
  FINISHED: 'Finished',
  ABANDONED: 'Abandoned',
};

/** Such as "Game 2 · 9-pin no-tap", or in a league "Game 2 of 3". */
export function describeGame(board: BoardFragment, match?: LeagueMatch): string {
  const { gameId, gameNumber, rules } = board;
  // A game that was abandoned has a number in its series, but no place in its match.
  const place = match && match.gameIds.indexOf(gameId) + 1;
  const parts = [
    place ? `Game ${place} of ${match.gamesPerMatch}` : `Game ${gameNumber}`,
    rules.noTap && `${rules.noTap}-pin no-tap`,
    rules.scoring === 'CURRENT_FRAME' && 'Current-frame scoring',
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Such as "Tuesday Doubles, week 3". */
export function describeWeek({ leagueName, week }: LeagueMatch): string {
  return `${isolated(leagueName)}, week\u00A0${week}`;
}

export function pointsWon(points: number): string {
  return points === 1 ? '1 point' : `${points} points`;
}

/** Such as "lane 7" or "lanes 7 and 8". */
export function lanesIn({ lanes }: { lanes: readonly string[] }): string {
  return `${lanes.length > 1 ? 'lanes' : 'lane'} ${lanes.join(' and ')}`;
}

/** As `lanesIn`, to begin a line. */
export function lanesTitle(game: { lanes: readonly string[] }): string {
  return lanesIn(game).replace('l', 'L');
}

export function writeBall({ mark, split }: { mark: string; split: boolean }): string {
  return split ? `(${mark})` : mark;
}

export type Party = Record<'bowlers' | 'teams', readonly { readonly name: string }[]>;

/** A party by its first names, such as "Ann, Bo and 2 more", or by its teams. */
export function partyOf(party: Party): string {
  const bowlers = party.teams.length > 0 ? party.teams : party.bowlers;
  const [first, second, third] = bowlers.map(({ name }) => isolated(name));
  if (bowlers.length <= 2) return [first, second].filter(Boolean).join(' and ');
  return `${first}, ${second} and ${bowlers.length === 3 ? third : `${bowlers.length - 2} more`}`;
}

export const MARK_NAMES: Partial<Record<string, string>> = {
  X: 'Strike',
  '/': 'Spare',
  '-': 'Miss',
  F: 'Foul',
};

export function gamesIn(count: number): string {
  return count === 1 ? '1 game' : `${count.toLocaleString()} games`;
}
