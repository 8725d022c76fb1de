// Where a league's figures come from, in words that a member can check.
import { isEstablished } from '../../league/averages.js';
import { handicapFor } from '../../rules/handicap.js';
import type { LeagueMemberFragment, RecapFragment } from '../client/generated.js';
import { gamesIn } from '../scoreboard/words.js';
import { bowlersWinPoints, type Rules } from './league.js';

export type Line = RecapFragment['sides'][number]['lines'][number];

/** Such as "1,512 pins over 9 games". */
export function averageWorking(member: LeagueMemberFragment): string {
  const { pins, games, carriedPins, carriedGames, enteringAverage } = member;
  const total = `${pins.toLocaleString()} pins over ${gamesIn(games)}`;
  if (carriedGames === 0 && games > 0) return total;
  if (carriedGames > 0) {
    const part = `with ${carriedPins.toLocaleString()} over ${carriedGames}`;
    return `${total}, ${carriedGames === games ? 'all' : part} carried in`;
  }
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

export function describeHandicapRule({ handicap }: Rules): string {
  if (!handicap) return 'A scratch league, with no handicaps.';
  const { base, percent, max } = handicap;
  const most = max === null ? '' : `, and at most ${max}`;
  return `A handicap is ${percent}% of ${base} less the average${most}. Fractions are dropped.`;
}

/** Whatever sets a recap's line apart from a member bowling as usual. */
export function notesOnLine(line: Line, { blindPenalty }: Rules): string {
  const { role, average, absentScore, scoreGiven } = line;
  // A blind who has no average scores as a vacancy does.
  const isPenalised = average === absentScore + blindPenalty && !scoreGiven;
  const early = line.preBowled.flatMap((score, at) =>
    score === null ? [] : `${score} for game ${at + 1}`,
  );
  const notes = [
    line.substitute && 'substitute',
    role === 'BLIND' && (isPenalised ? `blind: ${average} less ${blindPenalty}` : 'blind'),
    scoreGiven && 'score given by hand',
    early.length > 0 && `pre-bowled ${early.join(', ')}`,
    line.handicapGiven && `handicap of ${line.handicap} given by hand`,
  ];
  return notes.filter(Boolean).join(', ');
}

/** Why a match's points may not be what its scores suggest. */
export function notesOnPoints({ sides, status }: RecapFragment, rules: Rules): string {
  if (status === 'SCHEDULED') return '';
  const [absent = [], absentRivals = []] = sides.map(({ lines }) =>
    lines.filter(({ role }) => role !== 'BOWLER').map(({ position }) => position),
  );
  const absenteesMeet = absent.some((position) => absentRivals.includes(position));
  const notes = [
    absenteesMeet &&
      rules.points.absenteesFollowTeam &&
      bowlersWinPoints(rules) &&
      'Where two blinds or vacancies meet, their points go as their teams’ do.',
    sides.some(({ forfeited, scores }) => forfeited && scores.length > 0) &&
      'A forfeit loses every point. The other team keeps what it had won, and may earn the rest.',
  ];
  return notes.filter(Boolean).join(' ');
}
