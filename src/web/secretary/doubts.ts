// Things in a recap or a line-up that the league allows, but that are more often a slip. The form asks before it saves them.
import { searchFormOf } from '../../game/names.js';
import { whereBowling } from '../scoreboard/where-bowling.js';
import { isolated } from '../ui/text.js';
import {
  isCarriedIn,
  isRecorded,
  memberCalled,
  type League,
  type Match,
  type Week,
} from './league.js';
import { hasScores, type TypedLine } from './typed-lines.js';
import { matchName, teamName } from './words.js';

/** An average that is under this share of the bowler's worst game is probably their handicap, typed in the wrong field. */
const LOWEST_LIKELY_AVERAGE = 0.5;

export function doubtAboutLineUp(
  week: Week,
  match: Match,
  lines: readonly TypedLine[],
): string | undefined {
  return asQuestion(
    lines.flatMap((line) => [
      doubtAboutSpelling(week, line),
      doubtAboutOtherMatch(week, match, line),
      doubtAboutAverage(line),
    ]),
  );
}

/** `leagueAtOpening` is the league as it was when the recap was opened. */
export function doubtAboutRecap(
  week: Week,
  match: Match,
  lines: readonly TypedLine[],
  leagueAtOpening: League,
): string | undefined {
  if (!lines.some(hasScores)) return undefined;
  const empty = match.sides
    .filter(
      ({ team, forfeited }) =>
        !forfeited && !lines.some((line) => line.team === team && hasScores(line)),
    )
    .map(
      ({ team }) =>
        `No scores are typed for ${teamName(week.league, team)}, so all are blinds, who can win points. If they didn’t come, enter a forfeit.`,
    );
  const renamed = lines
    .filter(({ name }) => memberCalled(leagueAtOpening, name) && !memberCalled(week.league, name))
    .map(
      ({ name }) =>
        `${isolated(name)} is no longer a member’s name, and would be a new substitute.`,
    );
  const countedTwice =
    isCarriedIn(week) && !isRecorded(match)
      ? [`Week ${week.number} was carried in, so these scores may count twice.`]
      : [];
  const misspelt = lines.map((line) => doubtAboutSpelling(week, line));
  return asQuestion([
    ...countedTwice,
    ...empty,
    ...renamed,
    ...misspelt,
    ...lines.map(doubtAboutAverage),
  ]);
}

function doubtAboutOtherMatch(
  week: Week,
  { date, sides }: Match,
  { name, role }: TypedLine,
): string | undefined {
  const others = week.matches.filter(
    (match) => match.date === date && !match.sides.some(({ team }) => team === sides[0]?.team),
  );
  const other = whereBowling(name, others);
  return other && role === 'BOWLER'
    ? `${isolated(name)} is in ${matchName(week, other)} that night too.`
    : undefined;
}

/** Notices a new name that differs from a member's only as a phone or keyboard makes it: by a curled apostrophe or a lost accent. */
function doubtAboutSpelling({ league }: Week, { name }: TypedLine): string | undefined {
  if (memberCalled(league, name)) return undefined;
  const form = searchFormOf(name);
  const member = league.members.find((each) => searchFormOf(each.name) === form);
  return (
    member &&
    `${isolated(name)} isn’t spelt quite as ${isolated(member.name)} is, and would be another person.`
  );
}

function doubtAboutAverage(line: TypedLine): string | undefined {
  const scores = line.scores.filter(Boolean).map(Number);
  if (
    !line.average ||
    !hasScores(line) ||
    Number(line.average) >= LOWEST_LIKELY_AVERAGE * Math.min(...scores)
  ) {
    return undefined;
  }
  return `${isolated(line.name)} would keep ${line.average} as an entering average. Is it their handicap?`;
}

function asQuestion(doubts: readonly (string | undefined)[]): string | undefined {
  const all = doubts.filter(Boolean).join(' ');
  return all ? `${all} Press again to save it as it is.` : undefined;
}
