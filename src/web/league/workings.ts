// Where a bowler's figures come from, in words that they can check.
import { isEstablished } from '../../league/averages.js';
import { handicapFor } from '../../rules/handicap.js';
import type { LeagueMemberFragment, RecapFragment } from '../client/generated.js';
import { gamesIn } from '../scoreboard/words.js';
import type { Rules } from './outline.js';

export type Line = RecapFragment['sides'][number]['lines'][number];

/** Such as "1,512 pins over 9 games". */
export function averageWorking({ pins, games, enteringAverage }: LeagueMemberFragment): string {
  if (games > 0) return `${pins.toLocaleString()} pins over ${gamesIn(games)}`;
  return enteringAverage === null ? 'No games yet' : `Entered at ${enteringAverage}, no games yet`;
}

/** Such as "90% of 220 less 168". Null in a scratch league. */
export function handicapWorking(member: LeagueMemberFragment, rules: Rules): string | null {
  const { handicapAverage: average, enteringAverage, games } = member;
  if (!rules.handicap) return null;
  if (average === null) return 'The first night sets the handicap';
  const { base, percent, max, negative } = rules.handicap;
  const isEntering = enteringAverage !== null && !isEstablished(games, rules);
  const from = isEntering ? `the entering ${average}` : average;
  if (average >= base && !negative) return `No handicap, as ${from} is ${base} or more`;
  const isCapped = max !== null && handicapFor(average, { base, percent }) > max;
  return `${percent}% of ${base} less ${from}${isCapped ? `, held to ${max}` : ''}`;
}

export function handicapRule({ handicap }: Rules): string {
  if (!handicap) return 'A scratch league, with no handicaps.';
  const { base, percent, max } = handicap;
  const most = max === null ? '' : `, and at most ${max}`;
  return `A handicap is ${percent}% of ${base} less the average${most}. Fractions are dropped.`;
}

/** Whatever sets a recap's line apart from a member bowling as usual. */
export function notesOn(line: Line, { blindPenalty }: Rules): string {
  const { role, average, absentScore, scoreGiven } = line;
  // A blind who has no average scores as a vacancy does.
  const isPenalised = average === absentScore + blindPenalty && !scoreGiven;
  const notes = [
    line.substitute && 'substitute',
    role === 'BLIND' && (isPenalised ? `blind: ${average} less ${blindPenalty}` : 'blind'),
    scoreGiven && 'score given by hand',
    line.handicapGiven && `handicap of ${line.handicap} given by hand`,
  ];
  return notes.filter(Boolean).join(', ');
}
