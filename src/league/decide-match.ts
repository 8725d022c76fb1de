// Changes to one match, or to one team's week, that touch no lane.
import { badInput, Refusal } from '../rules/refusal.js';
import type { AdjustStanding, GivenLine, MatchAddress } from './commands.js';
import type { LeagueEvent } from './events.js';
import { adjustsNothing } from './evolve-week.js';
import { namedLines, recordedLines, startingLines } from './given-lines.js';
import { describeTeam, enteredFor, weekIn, type League, type Week } from './league.js';
import { fixedPairingsOf } from './pairings.js';
import { matchOf, type WeekResults } from './results.js';
import type { Season } from './season.js';

export function recordMatch(
  season: Season,
  { week, team }: MatchAddress,
  lines: readonly GivenLine[],
): LeagueEvent[] {
  const { league } = season;
  const { match, ...results } = matchOf(season, week, team);
  const { teams } = match;
  if (match.games.length > 0) {
    throw matchBegun(
      league,
      week,
      team,
      'has games on the lanes. Correct those, or void them first',
    );
  }
  if (lines.length === 0) return [{ type: 'MatchErased', week, teams }];
  const entries = recordedLines(league, results.week, teams, lines);
  return [
    ...freezePairings(season, results),
    { type: 'MatchEntered', week, teams, seriesId: null, ...entries },
  ];
}

export function forfeitMatch(
  season: Season,
  { week, team }: MatchAddress,
  forfeited: boolean,
): LeagueEvent[] {
  const { match, ...results } = matchOf(season, week, team);
  const isLeftOut =
    match.entered && match.sides.some((side) => side.team === team && side.lines.length === 0);
  if (isLeftOut && !forfeited) {
    const advice = 'Record it again with their scores, or void its games, first';
    throw matchBegun(season.league, week, team, `began without them. ${advice}`);
  }
  const set = { type: 'ForfeitSet', week, team, forfeited } as const;
  if (forfeited) return [...freezePairings(season, results), set];
  // An abandoned series that began without this team is erased, so that it can't be taken up again.
  const retires = !match.entered && wasStartedWithout(season, results.week, team);
  return retires ? [{ type: 'MatchErased', week, teams: match.teams }, set] : [set];
}

function wasStartedWithout({ games }: Season, week: Week, team: number): boolean {
  const first = games
    .get(week.number)
    ?.find(({ gameId }) => gameId === enteredFor(week, team)?.seriesId);
  return !!first && !first.slots.some((slot) => slot.team === team);
}

export function updateMatch(
  season: Season,
  { week, team }: MatchAddress,
  date: string,
): LeagueEvent[] {
  const { match, ...results } = matchOf(season, week, team);
  const dated = { type: 'MatchDated', week, teams: match.teams } as const;
  if (date === results.week.date) return [{ ...dated, date: null }];
  return [...freezePairings(season, results), { ...dated, date }];
}

export function setLineUp(
  season: Season,
  { week, team }: MatchAddress,
  given: readonly GivenLine[],
): LeagueEvent {
  const { league } = season;
  const { match, ...results } = matchOf(season, week, team);
  if (match.entered) throw matchBegun(league, week, team, 'has begun, so its line-ups are fixed');
  const stray = given.find((line) => line.team !== team);
  if (stray) {
    throw badInput(
      `The line-up of ${describeTeam(league, team)} has a line for team ${stray.team}.`,
    );
  }
  // Whatever would stop the match from starting is refused now, while there is time to mend it.
  if (given.length > 0) startingLines(league, results.week, match.teams, given);
  return { type: 'LineUpSet', week, team, lines: namedLines(league, given) };
}

export function adjustStanding(season: Season, { week, adjustment }: AdjustStanding): LeagueEvent {
  const { team } = adjustment;
  const hasOne = weekIn(season.league, week).adjustments.some((each) => each.team === team);
  // `matchOf` refuses a team with no match that week. Such a team's old adjustment can still be erased.
  if (!(hasOne && adjustsNothing(adjustment))) matchOf(season, week, team);
  return { type: 'StandingAdjusted', week, adjustment };
}

/** A position week's pairings are written down before anything is entered that rests on them. */
export function freezePairings(season: Season, { week, pairings }: WeekResults): LeagueEvent[] {
  if (fixedPairingsOf(season, week)) return [];
  return [{ type: 'PairingsFrozen', week: week.number, pairings }];
}

export function matchBegun(league: League, week: number, team: number, what: string): Refusal {
  const message = `The week ${week} match of ${describeTeam(league, team)} ${what}.`;
  return new Refusal('MATCH_BEGUN', message);
}
