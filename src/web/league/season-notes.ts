// What has changed in a season, in words.
import { dayIn, isolated } from '../ui/text.js';
import { teamName, type League } from './league.js';

/** Such as "joined in week 3" or "leaves after week 9", in the tense that suits `week`. Empty for a team that stays all season. */
export function describeStay({ teams, weeks }: League, team: number, week: number): string {
  const { firstWeek = 1, lastWeek = null } = teams[team - 1] ?? {};
  if (lastWeek !== null && lastWeek < firstWeek) return 'withdrawn';
  const leaves = lastWeek && lastWeek < weeks.length;
  const words = [
    firstWeek > 1 && `${week < firstWeek ? 'joins' : 'joined'} in week ${firstWeek}`,
    leaves && `${week < lastWeek ? 'leaves' : 'left'} after week ${lastWeek}`,
  ];
  return words.filter(Boolean).join(', ');
}

/** Such as "Reds v Golds: postponed to Jan 30, 2026.", for each of a week's matches that was moved from its date. */
export function notesOnMovedMatches(
  league: League,
  date: string,
  matches: readonly { teams: readonly number[]; date: string }[],
): string[] {
  return matches
    .filter((match) => match.date !== date)
    .map((match) => {
      const moved = match.date > date ? 'postponed' : 'brought forward';
      return `${teamNames(league, match.teams, ' v ')}: ${moved} to ${dayIn(match.date)}.`;
    });
}

/** Says that a week is a position week, and who sits it out. */
export function notesOnWeek(league: League, number: number, team?: number | null): string[] {
  const { followsStandings, positionWeek, idle = [] } = league.weeks[number - 1] ?? {};
  const out = idle.filter((each) => !team || each === team);
  return [
    ...(positionWeek
      ? [`A position week${followsStandings ? ': the matches follow the standings' : ''}.`]
      : []),
    ...(out.length > 0 ? [`Not bowling: ${teamNames(league, out, ', ')}.`] : []),
  ];
}

export function notesOnJoiningAndLeaving(
  league: League,
  week: number,
  team: number | null,
): string[] {
  return league.teams
    .filter(({ number }) => !team || number === team)
    .flatMap(({ name, firstWeek, lastWeek }) => [
      ...(firstWeek === week && week > 1 ? [`First week for ${isolated(name)}.`] : []),
      ...(lastWeek === week && week < league.weeks.length
        ? [`Last week for ${isolated(name)}.`]
        : []),
    ]);
}

function teamNames(league: League, teams: readonly number[], between: string): string {
  return teams.map((team) => isolated(teamName(league, team))).join(between);
}
