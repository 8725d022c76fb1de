// A league's game keeps the handicaps that it was given, but its match's recap has the official ones.
// Every screen lays that recap over the game, here, so that they all give one result.
import { isAbsent } from '../game/game.js';
import { sameName } from '../game/names.js';
import { sum } from '../rules/scoring.js';
import type { ShownBowler, ShownGame, ShownLine, ShownMatch, ShownSide } from './shown.js';

/** What a recap adds to a board. */
export interface FromTheRecap {
  /** With handicap, this game included: a bowler's by number, and a team's by name. */
  readonly seriesTotals?: ReadonlyMap<number | string, number>;
  /** The game's own chances of winning don't hold, since its handicaps aren't the last word. */
  readonly unsettled?: boolean;
  /** Someone's handicap comes from scores that they are still bowling. */
  readonly provisional?: boolean;
  /** On the last game of a complete match: its winners by name, and every side's points, best first. */
  readonly matchResult?: { readonly teams: readonly string[]; readonly points: readonly number[] };
}

/** The recap's line for whoever has a bowler's position in this game. A pacer has none. */
export function lineOf(
  bowler: ShownBowler,
  board: ShownGame,
  match: ShownMatch,
): ShownLine | undefined {
  const at = match.games.findIndex(({ gameId }) => gameId === board.gameId);
  return sideOf(bowler.team, board, match)?.lines.find((line) => {
    if (line.position !== bowler.position) return false;
    if (at < 0) return sameName(line.name, bowler.name);
    return match.games[at]?.finished ? line.scores[at] !== null : line.upNext;
  });
}

export function sideOf(
  team: string | null,
  board: ShownGame,
  match: ShownMatch,
): ShownSide | undefined {
  const number = board.teams.find(({ name }) => name === team)?.number;
  return match.sides.find((side) => side.team === number);
}

export function byTheRecap<Board extends ShownGame>(
  board: Board,
  match: ShownMatch | undefined,
): Board & FromTheRecap {
  if (!board.match) return board;
  if (!match) return { ...board, outcome: null, unsettled: true };
  const at = match.games.findIndex(({ gameId }) => gameId === board.gameId);
  const counts = at >= 0 && board.status !== 'ABANDONED' && !board.voided;
  const lines = board.bowlers.map((bowler) => lineOf(bowler, board, match));
  // The game and its recap come in separate messages, and a keypad may be ahead of both. So no
  // winner is shown until they agree.
  const isFinal =
    counts &&
    board.status === 'FINISHED' &&
    board.bowlers.every((bowler, place) => {
      const inRecap = lines[place]?.scores[at];
      return (
        bowler.role === 'PACER' || (isAbsent(bowler) ? inRecap != null : inRecap === bowler.score)
      );
    });

  const seriesTotals = new Map<number | string, number>();
  const bowlers = board.bowlers.map((bowler, place) => {
    const line = lines[place];
    if (!line) return bowler;
    const { handicap, seriesWithHandicap, scores } = line;
    const score = bowler.leagueScore ? line.absentScore : bowler.score;
    const otherGames = (seriesWithHandicap ?? 0) - (scores[at] == null ? 0 : scores[at] + handicap);
    seriesTotals.set(bowler.number, otherGames + (counts ? score + handicap : 0));
    return { ...bowler, score, handicap, scoreWithHandicap: score + handicap };
  });
  const teams = board.teams.map((team) => {
    const own = bowlers.filter((each) => each.team === team.name && each.role !== 'PACER');
    const score = sum(own.map((each) => each.score));
    const handicap = sum(own.map((each) => each.handicap));
    const side = sideOf(team.name, board, match);
    const otherGames = (side?.seriesWithHandicap ?? 0) - (side?.scoresWithHandicap[at] ?? 0);
    seriesTotals.set(team.name, otherGames + (counts ? score + handicap : 0));
    return {
      ...team,
      score,
      handicap,
      scoreWithHandicap: score + handicap,
      canWin: !side?.forfeited,
    };
  });

  const among = (numbers: readonly number[]): typeof teams =>
    teams.filter(({ number }) => number !== null && numbers.includes(number));
  const winners = among(match.games[at]?.winners ?? []);
  const leaders = winners.length > 0 ? winners : teams.filter(({ canWin }) => canWin);
  const outcome = {
    bowlerNumbers: [],
    teams: leaders.map(({ name }) => name),
    score: leaders[0]?.scoreWithHandicap ?? null,
    contested: winners.length > 0,
  };
  const matchResult = {
    teams: among(match.winners).map(({ name }) => name),
    points: match.sides.map(({ points }) => points).sort((a, b) => b - a),
  };
  const endsTheMatch = isFinal && match.status === 'COMPLETE' && at === match.games.length - 1;
  const provisional =
    !isFinal &&
    board.rules.handicap !== null &&
    lines.some((line) => line?.provisional && !line.handicapGiven);
  const differs = bowlers.some(
    (each, place) => each.scoreWithHandicap !== board.bowlers[place]?.scoreWithHandicap,
  );
  return {
    ...board,
    bowlers,
    teams,
    seriesTotals,
    provisional,
    unsettled: provisional || differs,
    outcome: isFinal ? outcome : null,
    matchResult: endsTheMatch ? matchResult : undefined,
  };
}
