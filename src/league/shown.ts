// What a screen has of a league's game and of its match, under the API's names.
import type { Role } from '../game/events.js';
import type { Status } from '../game/game.js';
import type { Outcome } from '../game/winner.js';
import type { MatchStatus } from './bowled.js';

interface Total {
  readonly name: string;
  readonly score: number;
  readonly handicap: number;
  readonly scoreWithHandicap: number;
}

export interface ShownBowler extends Total {
  readonly number: number;
  readonly team: string | null;
  readonly position: number | null;
  readonly role: Role;
  readonly leagueScore: boolean;
}

export interface ShownGame {
  readonly gameId: string;
  readonly status: Status;
  readonly voided: boolean;
  readonly match: object | null;
  readonly rules: { readonly handicap: object | null };
  readonly bowlers: readonly ShownBowler[];
  readonly teams: readonly (Total & { readonly number: number | null; readonly canWin: boolean })[];
  readonly outcome: Outcome | null;
}

export interface ShownLine {
  readonly position: number;
  readonly name: string;
  readonly upNext: boolean;
  readonly handicap: number;
  readonly handicapGiven: boolean;
  readonly provisional: boolean;
  readonly absentScore: number;
  readonly scores: readonly (number | null)[];
  readonly seriesWithHandicap: number | null;
}

export interface ShownSide {
  readonly team: number;
  readonly forfeited: boolean;
  readonly points: number;
  readonly lines: readonly ShownLine[];
  readonly scoresWithHandicap: readonly number[];
  readonly seriesWithHandicap: number | null;
}

export interface ShownMatch {
  readonly status: MatchStatus;
  readonly games: readonly { gameId: string; finished: boolean; winners: readonly number[] }[];
  readonly sides: readonly ShownSide[];
  readonly winners: readonly number[];
}
