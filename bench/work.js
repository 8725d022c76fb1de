// The one game that every server is given, and what each version of it must show.
import { blankSheet } from '../dist/index.js';

export const BOWLERS = ['Ada', 'Bruno', 'Chidi', 'Dagny'].map((name) => ({ name }));

const CARDS = [
  'X 7/ 9- X -8 8/ -6 X X X81',
  '9/ X X 81 7/ X 9- 8/ X 9/X',
  '72 9- 6/ X 81 -7 9/ 8- 7/ 63',
  'X X X 72 8/ F9 X 7/ 9- XX8',
].map((card) => card.split(' '));

export const BALLS = CARDS[0].flatMap((_, frame) =>
  CARDS.flatMap((card, bowler) => [...card[frame]].map((mark) => ({ bowler, mark }))),
);

const sheets = BOWLERS.map(() => blankSheet());
const summary = (bowlers) =>
  bowlers.map(({ score, frames }) => [score, frames.map((frame) => frame.marks)]).join(' ');
const EXPECTED = [null, ...BALLS].map((ball) => {
  if (ball) sheets[ball.bowler] = sheets[ball.bowler].roll(ball);
  return summary(sheets);
});

/** A lane's steps go round: a start, then each ball. */
export const STEPS = EXPECTED.length;

export function checkBoard(board, step) {
  const version = (step % STEPS) + 1;
  if (board?.version !== version) {
    throw new Error(`Expected version ${version}, but got ${board?.version}.`);
  }
  if (summary(board.bowlers) !== EXPECTED[version - 1]) {
    throw new Error(`Version ${version} is wrong.`);
  }
}

/** About 4 kB for four bowlers. */
export const BOARD = `id version status turn { frame ball pinsStanding allowedMarks }
  bowlers { number name score maxScore handicap frames { number kind marks complete score runningTotal } }
  updatedFrames { bowlerNumber number marks runningTotal }`;

export const WATCH = `subscription ($lane: ID) { scoreboardUpdated(lane: $lane) { ${BOARD} } }`;

export function operationFor(lane, step, fields, requestId) {
  const ball = BALLS[(step % STEPS) - 1];
  const [parameter, field, variables] = ball
    ? ['$mark: String', 'roll(mark: $mark', { mark: ball.mark }]
    : ['$bowlers: [BowlerInput!]!', 'startGame(bowlers: $bowlers', { bowlers: BOWLERS }];
  const query = `mutation ($lane: ID, $requestId: ID, ${parameter}) {
    answer: ${field}, lane: $lane, requestId: $requestId) { scoreboard { ${fields} } }
  }`;
  return { query, variables: { ...variables, lane, requestId } };
}
