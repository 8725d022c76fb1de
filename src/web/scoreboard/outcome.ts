// How a game came out, in words. Who won is the server's to say.
import type { FromTheRecap } from '../../league/by-the-recap.js';
import type { BoardFragment, BowlerFragment } from '../client/generated.js';

/** A board as every screen shows it. */
export type Board = BoardFragment & FromTheRecap;
export type Team = Board['teams'][number];
export type Side = Team | BowlerFragment;

/** Who is playing whom. */
export function sidesOf({ teams, bowlers }: Board): Side[] {
  return [...teams, ...bowlers].filter(({ canWin }) => canWin);
}

/** Who won the game, or led when it was stopped. */
function leadersOf({ teams, bowlers, outcome }: Board): Side[] {
  return [
    ...teams.filter(({ name }) => outcome?.teams.includes(name)),
    ...bowlers.filter(({ number }) => outcome?.bowlerNumbers.includes(number)),
  ];
}

/** Those to mark as winners. Once a match is complete, they are the match's. */
export function crownedIn(board: Board): Side[] {
  const { teams, matchResult, outcome } = board;
  if (matchResult) return teams.filter(({ name }) => matchResult.teams.includes(name));
  return outcome?.contested ? leadersOf(board) : [];
}

/** For a game that is over: some names, and what goes after them, such as "Wins with 167". */
export function headlineOf(board: Board): { who: Side[]; words: string } {
  const { outcome, matchResult, status } = board;
  if (board.voided) return { who: [], words: 'Voided: this game doesn’t count' };
  if (matchResult) {
    const who = crownedIn(board);
    const points = matchResult.points.join('–');
    const words = [
      board.teams.every(({ canWin }) => canWin)
        ? 'The match is complete'
        : 'The match is forfeited',
      `Wins the match ${points}`,
      `The match is tied ${points}`,
    ];
    return { who, words: words[who.length] ?? '' };
  }
  const who = leadersOf(board);
  if (!outcome || who.length === 0) {
    const stopped = board.match ? 'Stopped early: it doesn’t count' : 'Stopped early';
    return { who, words: status === 'ABANDONED' ? stopped : 'Game over' };
  }
  const [alone, ahead, level] =
    status === 'FINISHED'
      ? ['Final score', 'Wins with', 'Tied on']
      : ['Stopped early on', 'Stopped early, leading with', 'Stopped early, level on'];
  const words = !outcome.contested ? alone : who.length === 1 ? ahead : level;
  return { who, words: `${words} ${outcome.score}` };
}

/** Such as "+23", for a side that is ahead of all the others. */
export function leadOf(side: Side, board: Board): string {
  const others = sidesOf(board).filter((other) => other !== side);
  const lead = side.scoreWithHandicap - Math.max(...others.map((each) => each.scoreWithHandicap));
  return side.canWin && !board.voided && others.length > 0 && lead > 0 ? `+${lead}` : '';
}

export function hasBalls({ frames }: BowlerFragment): boolean {
  return frames.some((frame) => frame.balls.length > 0);
}
