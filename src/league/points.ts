import type { Role } from '../game/events.js';
import { isAbsent } from '../game/game.js';
import type { LeagueRules } from './events.js';

/** One position's score in one game. Points go on the line that bowled it. */
export interface ScoredSlot {
  readonly scratch: number;
  readonly line: {
    readonly role: Role;
    readonly handicap: number;
    points: number;
  };
  /** The scratch score that earns the game against a bye or a forfeit. */
  readonly target: number;
}

/** One side's finished games, by game and then by position. */
export type Scores = readonly (readonly ScoredSlot[])[];

export interface Award {
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
}

/** Something that points are given for, and the scores that it is fought with. */
interface Contest {
  readonly worth: number;
  readonly scores: readonly ScoredSlot[];
  /** For a position's contest, the line that its points go on. */
  readonly line?: ScoredSlot['line'];
}

/** Each finished game, and the series once all are: between the teams, and between each two positions. */
function contestsIn(games: Scores, { points, gamesPerMatch }: LeagueRules): Contest[] {
  const contests: Contest[] = [];
  for (const game of games) {
    contests.push({ worth: points.teamGame, scores: game });
    for (const score of game) {
      contests.push({ worth: points.bowlerGame, scores: [score], line: score.line });
    }
  }
  const last = games[gamesPerMatch - 1];
  if (!last) return contests;
  contests.push({ worth: points.teamSeries, scores: ([] as ScoredSlot[]).concat(...games) });
  for (const [at, { line }] of last.entries()) {
    contests.push({
      worth: points.bowlerSeries,
      scores: games.map((game) => game[at] as ScoredSlot),
      line,
    });
  }
  return contests;
}

/** Awards one side its points so far, and adds its bowlers' to their lines. With no rival they are earned. */
export function award(own: Scores, rival: Scores | null, rules: LeagueRules): Award {
  const theirs = rival && contestsIn(rival, rules);
  let [won, offered] = [0, 0];
  contestsIn(own, rules).forEach((contest, at) => {
    const { worth, line } = contest;
    const against = theirs?.[at];
    const gained = worth * (against ? shareAgainst(contest, against) : shareEarned(contest));
    if (line) line.points = tidy(line.points + gained);
    won += gained;
    offered += worth;
  });
  const rest = tidy(offered - won);
  return { won: tidy(won), lost: rival ? rest : 0, unearned: rival ? 0 : rest };
}

/** A team that forfeits loses every point at once. */
export function forfeit({ points, gamesPerMatch, teamSize }: LeagueRules): Award {
  const eachGame = points.teamGame + teamSize * points.bowlerGame;
  const series = points.teamSeries + teamSize * points.bowlerSeries;
  return { won: 0, lost: tidy(gamesPerMatch * eachGame + series), unearned: 0 };
}

export function pinsIn(scores: readonly ScoredSlot[]): number {
  return scores.reduce((pins, { scratch }) => pins + scratch, 0);
}

export function pinsWithHandicapIn(scores: readonly ScoredSlot[]): number {
  return scores.reduce((pins, { scratch, line }) => pins + scratch + line.handicap, 0);
}

/** All for a win, and half for a tie. */
function shareAgainst(mine: Contest, theirs: Contest): number {
  return (1 + Math.sign(pinsWithHandicapIn(mine.scores) - pinsWithHandicapIn(theirs.scores))) / 2;
}

/** A blind or vacancy earns no position's points. */
function shareEarned({ scores, line }: Contest): number {
  if (line && isAbsent(line)) return 0;
  return pinsIn(scores) >= scores.reduce((targets, { target }) => targets + target, 0) ? 1 : 0;
}

/** Tenths don't add up exactly in floating point, and equal points must tie. */
export function tidy(points: number): number {
  return Math.round(points * 1e6) / 1e6;
}
