const CHANGE = 'version at kind bowlerNumber frame undoneVersion by summary';

export const FRAME = `id bowlerNumber number kind marks balls { mark pins standing split foul }
  complete bonusBallsPending countedPins score runningTotal`;

export const SHEET = `frames { ${FRAME} } score settledScore maxScore currentFrame rollsRemaining
  thirdBall finished strikeStreak notation table
  stats { strikes spares openFrames splits splitsConverted fouls firstBallAverage }`;

/** Every field of a scoreboard. */
export const BOARD = `id gameId version lane status gameNumber startedAt
  rules { scoring noTap handicap { base percent } }
  bowlers { id number name withdrawn noTap average handicap scoreWithHandicap ${SHEET} }
  turn { bowler { number } frame ball pinsStanding standing allowedMarks }
  updatedFrames { ${FRAME} } lastChange { ${CHANGE} } undoTarget { ${CHANGE} }`;

export const PAYLOAD = `replayed change { ${CHANGE} } scoreboard { ${BOARD} }`;

export const HISTORY = CHANGE;
