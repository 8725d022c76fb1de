// What the league allows in a recap or a line-up, but is more often a slip. The form asks again.
import { searchFormOf } from '../../game/names.js';
import { whereBowling } from '../scoreboard/where-bowling.js';
import { isolated } from '../ui/text.js';
import {
  isCarriedIn,
  isRecorded,
  matchName,
  memberCalled,
  teamName,
  type League,
  type Match,
  type Night,
} from './night.js';
import { hasScores, type Row } from './rows.js';

/** An average is never so far under what someone bowls, but a handicap often is. */
const LEAST_LIKELY_SHARE = 0.5;

export function doubtAboutRows(
  night: Night,
  match: Match,
  rows: readonly Row[],
): string | undefined {
  return asQuestion(
    rows.flatMap((row) => [lookAlike(night, row), elsewhere(night, match, row), oddAverage(row)]),
  );
}

/** `opened` is the league as it was when the recap was opened. */
export function doubtAboutRecap(
  night: Night,
  match: Match,
  rows: readonly Row[],
  opened: League,
): string | undefined {
  if (!rows.some(hasScores)) return undefined;
  const empty = match.sides
    .filter(
      ({ team, forfeited }) =>
        !forfeited && !rows.some((row) => row.team === team && hasScores(row)),
    )
    .map(
      ({ team }) =>
        `No scores are typed for ${teamName(night.league, team)}, so all are blinds, who can win points. If they didn’t come, enter a forfeit.`,
    );
  const renamed = rows
    .filter(({ name }) => memberCalled(opened, name) && !memberCalled(night.league, name))
    .map(
      ({ name }) =>
        `${isolated(name)} is no longer a member’s name, and would be a new substitute.`,
    );
  const twice =
    isCarriedIn(night) && !isRecorded(match)
      ? [`Week ${night.week} was carried in, so these scores may count twice.`]
      : [];
  const spelt = rows.map((row) => lookAlike(night, row));
  return asQuestion([...twice, ...empty, ...renamed, ...spelt, ...rows.map(oddAverage)]);
}

function elsewhere(night: Night, { date, sides }: Match, { name, role }: Row): string | undefined {
  const others = night.matches.filter(
    (match) => match.date === date && !match.sides.some(({ team }) => team === sides[0]?.team),
  );
  const other = whereBowling(name, others);
  return other && role === 'BOWLER'
    ? `${isolated(name)} is in ${matchName(night, other)} that night too.`
    : undefined;
}

/** A phone curls an apostrophe, and a keyboard may lack an accent. */
function lookAlike({ league }: Night, { name }: Row): string | undefined {
  if (memberCalled(league, name)) return undefined;
  const form = searchFormOf(name);
  const member = league.members.find((each) => searchFormOf(each.name) === form);
  return (
    member &&
    `${isolated(name)} isn’t spelt quite as ${isolated(member.name)} is, and would be another person.`
  );
}

function oddAverage(row: Row): string | undefined {
  const scores = row.scores.filter(Boolean).map(Number);
  if (
    !row.average ||
    !hasScores(row) ||
    Number(row.average) >= LEAST_LIKELY_SHARE * Math.min(...scores)
  ) {
    return undefined;
  }
  return `${isolated(row.name)} would keep ${row.average} as an entering average. Is it their handicap?`;
}

function asQuestion(doubts: readonly (string | undefined)[]): string | undefined {
  const all = doubts.filter(Boolean).join(' ');
  return all ? `${all} Press again to save it as it is.` : undefined;
}
