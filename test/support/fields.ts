const CHANGE = 'version at kind bowlerNumber frame undoneVersion by summary';

export const FRAME = `id bowlerNumber number kind marks balls { mark pins standing split foul }
  complete bonusBallsPending countedPins score runningTotal`;

export const SHEET = `frames { ${FRAME} } score settledScore maxScore currentFrame rollsRemaining
  thirdBall finished strikeStreak notation table
  stats { strikes spares openFrames splits splitsConverted fouls firstBallAverage }`;

/** A scoreboard's fields, but for the chances of winning. */
export const BOARD = `id gameId version lane lanes status gameNumber startedAt date tags voided warmUp
  rules { scoring noTap handicap { base percent max negative } } match { week teams }
  bowlers { id number name team role lane withdrawn away scoreGiven noTap average handicap scoreWithHandicap ${SHEET} }
  teams { id name score handicap scoreWithHandicap maxScore } turns { lane bowler { number } }
  turn { bowler { number } frame ball pinsStanding standing allowedMarks }
  updatedFrames { ${FRAME} } lastChange { ${CHANGE} } undoTarget { ${CHANGE} }`;

export const PAYLOAD = `replayed change { ${CHANGE} } scoreboard { ${BOARD} }`;

export const HISTORY = CHANGE;
