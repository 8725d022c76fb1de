import { readDate } from '../../game/date.js';
import { readLane } from '../../game/lanes.js';
import { readName, readTeamName } from '../../game/names.js';
import type { MatchAddress, GivenLine } from '../../league/commands.js';
import type {
  Adjustment,
  CarriedMember,
  LeagueRules,
  NewTeam,
  Pairing,
  Pinfall,
  Points,
  Signup,
} from '../../league/events.js';
import {
  MAX_GAMES,
  MAX_ROSTER,
  MAX_SUBSTITUTES,
  MAX_TEAM_SIZE,
  MAX_TEAMS,
  MAX_WEEKS,
} from '../../league/league.js';
import { usualRules, withChanges, type RuleChanges } from '../../league/rules.js';
import type { Schedule } from '../../league/schedule.js';
import { badInput, inRange, Refusal } from '../../rules/refusal.js';
import { repeatedIn } from '../../rules/repeated.js';
import { ifGiven, readId } from '../arguments.js';
import { readAverage, readHandicap, readRules, readScore } from '../game/arguments.js';
import type {
  CarriedMemberInput,
  LeagueRulesInput,
  LineInput,
  Maybe,
  MemberInput,
  PairingInput,
  PointsInput,
  ScheduleInput,
  TeamInput,
} from '../generated.js';

// More than the longest season could give, and little enough that a season's sum is still an Int.
const MAX_CARRIED_GAMES = 1000;
const MAX_ADJUSTED_POINTS = 1_000_000;
const MAX_ADJUSTED_PINS = 10_000_000;

export function readLeagueName(name: string): string {
  return readName(name, 'league’s name', 100);
}

export function readLeagueRules(input: LeagueRulesInput): LeagueRules {
  const changes = readRuleChanges(input);
  if (changes.teamSize === undefined) throw badInput('A new league’s rules need teamSize.');
  return withChanges(usualRules(changes.teamSize), changes);
}

export function readRuleChanges(input: LeagueRulesInput): RuleChanges {
  const { scoring, noTap, handicap } = readRules(input);
  const whole = (
    given: Maybe<number> | undefined,
    what: string,
    least: number,
    most: number,
  ): number | undefined => ifGiven(given, (value) => inRange(what, value, least, most));
  return onlyGiven({
    scoring: ifGiven(input.scoring, () => scoring),
    // For these two, null means none.
    noTap: input.noTap === undefined ? undefined : noTap,
    handicap: input.handicap === undefined ? undefined : handicap,
    teamSize: whole(input.teamSize, 'A team’s size', 1, MAX_TEAM_SIZE),
    gamesPerMatch: whole(input.gamesPerMatch, 'The number of games in a match', 1, MAX_GAMES),
    gamesToEstablish: whole(input.gamesToEstablish, 'The games that establish an average', 0, 1000),
    blindPenalty: whole(input.blindPenalty, 'The blind’s penalty', 0, 300),
    vacancyScore: whole(input.vacancyScore, 'The vacancy’s score', 0, 300),
    points: ifGiven(input.points, readPoints),
  });
}

function readPoints({ absenteesFollowTeam, ...input }: PointsInput): Partial<Points> {
  const given = Object.entries(input).filter(
    (entry): entry is [string, number] => entry[1] != null,
  );
  const wrong = given.find(([, worth]) => worth < 0 || worth > 100);
  if (wrong) throw badInput(`The points for ${wrong[0]} must be from 0 to 100, not ${wrong[1]}.`);
  return onlyGiven({
    ...Object.fromEntries(given),
    absenteesFollowTeam: absenteesFollowTeam ?? undefined,
  });
}

function onlyGiven<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
}

export function readTeams(teams: readonly TeamInput[]): NewTeam[] {
  inRange('The number of teams', teams.length, 2, MAX_TEAMS);
  return teams.map((team, at) => within(`Team ${at + 1}`, () => readTeam(team)));
}

export function readTeam({ name, roster }: TeamInput): NewTeam {
  return { name: readTeamName(name), roster: readRoster(roster) };
}

export function readRoster(roster: readonly MemberInput[]): Signup[] {
  inRange('The number of names on a roster', roster.length, 0, MAX_ROSTER);
  return roster.map((member, at) => within(`Position ${at + 1}`, () => readSignup(member)));
}

export function readSubstitutes(members: readonly MemberInput[]): Signup[] {
  inRange('The number of substitutes', members.length, 0, MAX_SUBSTITUTES);
  return members.map((member, at) => within(`Substitute ${at + 1}`, () => readSignup(member)));
}

function readSignup({ name, average, division }: MemberInput): Signup {
  return {
    name: readName(name),
    average: ifGiven(average, readAverage),
    division: ifGiven(division, readDivision),
  };
}

export function readDivision(division: string): string {
  return readName(division, 'division');
}

export function readCarried({ games, pins }: Pinfall): Pinfall {
  inRange('The number of games carried', games, 0, MAX_CARRIED_GAMES);
  return {
    games,
    pins: games === 0 ? 0 : inRange(`The pins for ${games} games`, pins, 0, 300 * games),
  };
}

export function readCarriedInputs(members: readonly CarriedMemberInput[]): CarriedMember[] {
  inRange('The number of members', members.length, 0, MAX_TEAMS * MAX_ROSTER);
  return members.map((member) => {
    const name = readName(member.name);
    return { name, ...within(name, () => readCarried(member)) };
  });
}

export function readAdjustment({
  team,
  won,
  lost,
  pins,
  pinsWithHandicap,
  note,
}: Adjustment): Adjustment {
  const wrong = [won, lost].find((points) => Math.abs(points) > MAX_ADJUSTED_POINTS);
  if (wrong) {
    throw badInput(
      `Points must be from -${MAX_ADJUSTED_POINTS} to ${MAX_ADJUSTED_POINTS}, not ${wrong}.`,
    );
  }
  for (const each of [pins, pinsWithHandicap]) {
    inRange('Pins', each, -MAX_ADJUSTED_PINS, MAX_ADJUSTED_PINS);
  }
  return {
    team,
    won,
    lost,
    pins,
    pinsWithHandicap,
    note: note.trim() && readName(note, 'note', 100),
  };
}

export function readSchedule(input: ScheduleInput): Schedule {
  const weeks = inRange('The number of weeks', input.weeks, 1, MAX_WEEKS);
  const positionWeeks = (input.positionWeeks ?? []).map((week) =>
    inRange('A position week', week, 1, weeks),
  );
  const skipDates = input.skipDates ?? [];
  inRange('The number of dates to skip', skipDates.length, 0, 366);
  return {
    firstDate: readDate(input.firstDate),
    weeks,
    lanes: readMatchLanes(input.lanes, MAX_TEAMS),
    everyDays: inRange('The days between weeks', input.everyDays ?? 7, 1, 366),
    skipDates: [...new Set(skipDates.map(readDate))].sort(),
    positionWeeks: [...new Set(positionWeeks)].sort((a, b) => a - b),
  };
}

export function readPairings(pairings: readonly PairingInput[]): Pairing[] {
  inRange('The number of matches', pairings.length, 1, MAX_TEAMS);
  return pairings.map(({ teams, lanes }, at) =>
    within(`Match ${at + 1}`, () => {
      inRange('The number of teams', teams.length, 1, 2);
      return {
        teams,
        lanes: teams.length === 1 && lanes.length === 0 ? [] : readMatchLanes(lanes, 2),
      };
    }),
  );
}

export function readMatchLanes(given: readonly string[], most: number): string[] {
  inRange('The number of lanes', given.length, 1, most);
  const lanes = given.map(readLane);
  const twice = repeatedIn(lanes);
  if (twice) throw badInput(`Lane ${twice} is listed twice.`);
  return lanes;
}

export function readMatchAddress({ leagueId, week, team }: MatchAddress): MatchAddress {
  return { leagueId: readId(leagueId), week, team };
}

export function readLines(lines: readonly LineInput[]): GivenLine[] {
  inRange('The number of lines', lines.length, 0, 2 * MAX_TEAM_SIZE * MAX_GAMES);
  return lines.map(({ team, position, name, role, average, handicap, scores }) =>
    within(`Position ${position} of team ${team}`, () => ({
      team,
      position,
      name: ifGiven(name, readName),
      role: role === 'BOWLER' ? undefined : (role ?? undefined),
      average: ifGiven(average, readAverage),
      handicap: ifGiven(handicap, readHandicap),
      scores: scores?.map((score, at) =>
        within(`Game ${at + 1}`, () => ifGiven(score, readScore) ?? null),
      ),
    })),
  );
}

/** Says where in a long input a fault lies. */
export function within<Read>(place: string, read: () => Read): Read {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? badInput(`${place}: ${error.message}`) : error;
  }
}
