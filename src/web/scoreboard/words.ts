import { describeLanes } from '../../game/lanes.js';
import type { TotalsFragment } from '../client/generated.js';
import { isolated } from '../ui/text.js';
import type { LeagueMatch } from './use-match.js';

export function describeStatus({
  status,
  voided,
}: Pick<TotalsFragment, 'status' | 'voided'>): string {
  if (voided) return 'Voided';
  return { IN_PROGRESS: 'In progress', FINISHED: 'Finished', ABANDONED: 'Abandoned' }[status];
}

/** A league's game goes by its column in the recap. One that doesn't count there keeps the number that it was started with. */
export function numberOf(board: TotalsFragment, match: LeagueMatch | undefined): number {
  const column = (match?.games.findIndex(({ gameId }) => gameId === board.gameId) ?? -1) + 1;
  return column || (board.match?.game ?? board.gameNumber);
}

export function nextGameNumber(board: TotalsFragment, match: LeagueMatch | undefined): number {
  return (match?.games.length ?? board.gameNumber) + 1;
}

/** Such as "Game 2 · 9-pin no-tap", or in a league "Game 2 of 3". */
export function describeGame(board: TotalsFragment, match?: LeagueMatch): string {
  const game = `Game ${numberOf(board, match)}${match ? ` of ${match.gamesPerMatch}` : ''}`;
  return [game, ...describeVariant(board.rules)].join(' · ');
}

/** How it differs from ordinary bowling. */
export function describeVariant({
  noTap,
  scoring,
}: Omit<TotalsFragment['rules'], 'handicap'>): string[] {
  return [
    ...(noTap ? [`${noTap}-pin no-tap`] : []),
    ...(scoring === 'CURRENT_FRAME' ? ['Current-frame scoring'] : []),
  ];
}

/** Such as "146 + hcp 10". */
export function withHandicap({ score, handicap }: { score: number; handicap: number }): string {
  return handicap
    ? [score, handicap < 0 ? '−' : '+', 'hcp', Math.abs(handicap)].join('\u00A0')
    : `${score}`;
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
  return describeLanes(lanes[0], lanes[1]);
}

/** As `lanesIn`, to begin a line. */
export function lanesTitle(game: { lanes: readonly string[] }): string {
  return lanesIn(game).replace('l', 'L');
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
