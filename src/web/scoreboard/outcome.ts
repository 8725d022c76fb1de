import type { BoardFragment, BowlerFragment } from '../client/generated.js';

export type Team = BoardFragment['teams'][number];
export type Side = Team | BowlerFragment;

export interface Outcome {
  /** Who won, or led when it was stopped: teams, in a match. None if no one bowled. */
  readonly leaders: readonly Side[];
  /** Theirs, with handicap. */
  readonly score: number;
  /** What goes after their names, such as "Wins with 167". */
  readonly words: string;
}

/** Who is playing whom. Pacers, blinds and vacancies are no one's rivals. */
export function sidesOf({ teams, bowlers }: BoardFragment): readonly Side[] {
  if (teams.length === 0) return bowlers.filter(({ role }) => role === 'BOWLER');
  return teams.filter(({ name }) =>
    bowlers.some(({ team, role }) => team === name && role !== 'PACER'),
  );
}

/** How a game that is over came out. */
export function outcomeOf(board: BoardFragment): Outcome {
  const finished = board.status === 'FINISHED';
  const sides = sidesOf(board);
  const rivals = sides.filter((side) =>
    'number' in side
      ? !side.withdrawn && (finished || hasBowled(side))
      : finished || board.bowlers.some((each) => each.team === side.name && hasBowled(each)),
  );
  const score = Math.max(...rivals.map((side) => side.scoreWithHandicap));
  const leaders = rivals.filter((side) => side.scoreWithHandicap === score);
  if (leaders.length === 0) {
    const unbowled = !finished && board.bowlers.every(({ frames }) => !frames[0]?.balls.length);
    return { leaders, score: 0, words: unbowled ? 'Stopped before anyone bowled' : 'Game over' };
  }

  const [alone, ahead, level] = finished
    ? ['Final score', 'Wins with', 'Tied on']
    : ['Stopped early on', 'Stopped early, leading with', 'Stopped early, level on'];
  const words = sides.length === 1 ? alone : leaders.length === 1 ? ahead : level;
  return { leaders, score, words: `${words} ${score}` };
}

/** Those to mark as having won or led: no one until the game is over, or with no one to beat. */
export function crownedIn(board: BoardFragment): readonly Side[] {
  return board.status === 'IN_PROGRESS' || sidesOf(board).length < 2
    ? []
    : outcomeOf(board).leaders;
}

export function hasBalls({ frames }: BowlerFragment): boolean {
  return frames.some((frame) => frame.balls.length > 0);
}

function hasBowled(bowler: BowlerFragment): boolean {
  return bowler.role === 'BOWLER' && (bowler.scoreGiven || hasBalls(bowler));
}
