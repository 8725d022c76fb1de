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
type Scores = readonly (readonly ScoredSlot[])[];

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
  /** For a position's contest, the teams' one that it is part of. */
  readonly ofTeam?: Contest;
}

/** Each finished game, and the series once all are: between the teams, and between each two positions. */
function contestsIn(games: Scores, { points, gamesPerMatch }: LeagueRules): Contest[] {
  const contests: Contest[] = [];
  for (const game of games) {
    const ofTeam = { worth: points.teamGame, scores: game };
    contests.push(ofTeam);
    for (const score of game) {
      contests.push({ worth: points.bowlerGame, scores: [score], line: score.line, ofTeam });
    }
  }
  const last = games[gamesPerMatch - 1];
  if (!last) return contests;
  const ofTeam = { worth: points.teamSeries, scores: ([] as ScoredSlot[]).concat(...games) };
  contests.push(ofTeam);
  for (const [at, { line }] of last.entries()) {
    contests.push({
      worth: points.bowlerSeries,
      scores: games.map((game) => game[at] as ScoredSlot),
      line,
      ofTeam,
    });
  }
  return contests;
}

/**
 * Awards one side its points so far, and adds its bowlers' to their lines. Against a bye or a forfeit
 * they are earned, though a forfeit takes away nothing that was won against scores.
 */
export function awardPoints(
  own: Scores,
  rival: { readonly games: Scores; readonly forfeited: boolean } | undefined,
  rules: LeagueRules,
): Award {
  const theirs = contestsIn(rival?.games ?? [], rules);
  const isEarned = !rival || rival.forfeited;
  let [won, offered] = [0, 0];
  contestsIn(own, rules).forEach((contest, at) => {
    const { worth, line } = contest;
    const against = theirs[at];
    const share = against ? shareWon(contest, against, rules) : 0;
    const gained = worth * (isEarned ? Math.max(share, shareEarned(contest)) : share);
    if (line) line.points = roundPoints(line.points + gained);
    won += gained;
    offered += worth;
  });
  const rest = roundPoints(offered - won);
  return { won: roundPoints(won), lost: isEarned ? 0 : rest, unearned: isEarned ? rest : 0 };
}

/** A team that forfeits loses every point at once. */
export function awardForForfeit({ points, gamesPerMatch, teamSize }: LeagueRules): Award {
  const eachGame = points.teamGame + teamSize * points.bowlerGame;
  const series = points.teamSeries + teamSize * points.bowlerSeries;
  return { won: 0, lost: roundPoints(gamesPerMatch * eachGame + series), unearned: 0 };
}

export function pinsIn(scores: readonly ScoredSlot[]): number {
  return scores.reduce((pins, { scratch }) => pins + scratch, 0);
}

export function pinsWithHandicapIn(scores: readonly ScoredSlot[]): number {
  return scores.reduce((pins, { scratch, line }) => pins + scratch + line.handicap, 0);
}

/** All for a win, and half for a tie. */
function shareWon(mine: Contest, theirs: Contest, rules: LeagueRules): number {
  if (rules.points.absenteesFollowTeam && mine.ofTeam && theirs.ofTeam) {
    const noOneBowled = [...mine.scores, ...theirs.scores].every(({ line }) => isAbsent(line));
    if (noOneBowled) return shareWon(mine.ofTeam, theirs.ofTeam, rules);
  }
  const lead = pinsWithHandicapIn(mine.scores) - pinsWithHandicapIn(theirs.scores);
  if (lead === 0) return 0.5;
  return lead > 0 ? 1 : 0;
}

/** Against a bye or a forfeit: all for reaching the target, but nothing for a blind's or vacancy's own position. */
function shareEarned({ scores, line }: Contest): number {
  if (line && isAbsent(line)) return 0;
  return pinsIn(scores) >= scores.reduce((targets, { target }) => targets + target, 0) ? 1 : 0;
}

/** Tenths don't add up exactly in floating point, and equal points must tie. */
export function roundPoints(points: number): number {
  return Math.round(points * 1e6) / 1e6;
}
