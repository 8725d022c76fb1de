// Turns the lines that someone gave into slots. Each refusal names the team, position or game at fault.
import { isAbsent } from '../game/game.js';
import { MAX_BOWLERS } from '../game/roster.js';
import { badInput, type Refusal } from '../rules/refusal.js';
import { repeatedIn } from '../rules/repeated.js';
import type { GivenLine } from './commands.js';
import type { HandHandicap, MatchEntered, NamedLine, Slot } from './events.js';
import { describeTeam, lineUpFor, memberOf, type League, type Week } from './league.js';
import { memberIn, usualLineUp } from './slots.js';
import { isVacancy, VACANT } from './vacancy.js';

type Entries = Pick<MatchEntered, 'games' | 'handicaps' | 'signups'>;

/** The lines of a paper recap. A game that no line of a position has goes to its first, as a blind or vacancy. */
export function recordedLines(
  league: League,
  week: Week,
  teams: readonly number[],
  given: readonly GivenLine[],
): Entries {
  const [without] = teamsLackingLines(week, teams, given);
  if (without) {
    throw badInput(
      `Week ${week.number} needs a line for ${describeTeam(league, without)}, or their forfeit.`,
    );
  }
  const positions = positionsOf(league, week, teams, given, league.rules.teamSize);
  const games = gameIndexes(league).map((game) =>
    positions.map((lines): Slot => {
      const [bowled, twice] = lines.filter(({ scores }) => scores?.[game] != null);
      if (twice) throw badLine(league, twice, `has two scores for game ${game + 1}`);
      if (bowled) return { ...slotOf(bowled), score: bowled.scores?.[game] ?? 0 };
      return { ...slotOf(lines[0]), role: lines[0].role === 'VACANT' ? 'VACANT' : 'BLIND' };
    }),
  );
  games.forEach((slots, game) => needEachOnce(league, slots, ` in game ${game + 1}`));
  return { games, ...handicapsAndSignupsIn(league, positions.flat()) };
}

/**
 * How a match starts on the lanes: its line-up, and any totals bowled beforehand. A team that is
 * given no lines has the line-up that was set for it.
 */
export function startingLines(
  league: League,
  week: Week,
  teams: readonly number[],
  given: readonly GivenLine[],
): Entries & { lineUp: Slot[] } {
  const kept = teamsLackingLines(week, teams, given).flatMap((team) =>
    lineUpFor(league, week, team),
  );
  const positions = positionsOf(
    league,
    week,
    teams,
    [...given, ...kept],
    league.rules.teamSize + 1,
  );
  const lines = positions.flatMap((position) => {
    const [line, twice] = position;
    if (twice && line.role !== 'PACER') throw badLine(league, line, 'has two lines');
    return position;
  });
  const lineUp = lines.map(slotOf);
  needEachOnce(league, lineUp, '');
  if (lineUp.length > MAX_BOWLERS) {
    throw badInput(
      `A game has at most ${MAX_BOWLERS} bowlers, so week ${week.number}’s match has no room for a pacer.`,
    );
  }
  return { lineUp, games: scoredSlots(league, lines), ...handicapsAndSignupsIn(league, lines) };
}

export function namedLines(league: League, given: readonly GivenLine[]): NamedLine[] {
  return given.map((line) => withNameAndRole(league, line));
}

/** By game, the slots that these lines have a score for. */
export function scoredSlots(league: League, lines: readonly NamedLine[]): Slot[][] {
  return gameIndexes(league).map((game) =>
    lines.flatMap((line) => {
      const score = line.scores?.[game];
      return score == null ? [] : { ...slotOf(line), score };
    }),
  );
}

export function handicapsIn(lines: readonly NamedLine[]): HandHandicap[] {
  return lines.flatMap((line) =>
    line.handicap === undefined ? [] : { ...slotOf(line), handicap: line.handicap },
  );
}

/** No one can be in two places in one game. */
export function needEachOnce(league: League, slots: readonly Slot[], when: string): void {
  const again = repeatedIn(slots, (slot) => memberIn(league, slot).key);
  if (again) {
    throw badLine(league, again, `has ${again.name}, who is in another position${when} too`);
  }
}

/** The teams that were given no line, and haven't forfeited. */
function teamsLackingLines(
  week: Week,
  teams: readonly number[],
  given: readonly GivenLine[],
): number[] {
  return teams.filter(
    (team) => !week.forfeits.includes(team) && !given.some((line) => line.team === team),
  );
}

/** The lines of each position, team by team. A team that has forfeited is left out unless it has lines. */
function positionsOf(
  league: League,
  week: Week,
  teams: readonly number[],
  given: readonly GivenLine[],
  lastPosition: number,
): [NamedLine, ...NamedLine[]][] {
  const lines = given.map((line) => {
    if (!teams.includes(line.team)) {
      const others = teams.map((team) => describeTeam(league, team)).join(' and ');
      throw badInput(`Team ${line.team} isn’t in the week ${week.number} match of ${others}.`);
    }
    if (line.position < 1 || line.position > lastPosition) {
      throw badLine(league, line, `doesn’t exist: a team has ${league.rules.teamSize} positions`);
    }
    return withNameAndRole(league, line);
  });
  return teams
    .filter((team) => !week.forfeits.includes(team) || lines.some((line) => line.team === team))
    .flatMap((team) => {
      const linesAt = (position: number): NamedLine[] =>
        lines.filter((line) => line.team === team && line.position === position);
      const [pacer, ...pacers] = linesAt(league.rules.teamSize + 1);
      const positions = usualLineUp(league, team).map((usual): [NamedLine, ...NamedLine[]] => {
        const [first = usual, ...others] = linesAt(usual.position);
        return [first, ...others];
      });
      return pacer ? [...positions, [pacer, ...pacers]] : positions;
    });
}

function withNameAndRole(league: League, line: GivenLine): NamedLine {
  const { teamSize, gamesPerMatch } = league.rules;
  const isPacer = line.position > teamSize;
  const usual = usualLineUp(league, line.team)[line.position - 1];
  const name = line.name ?? (usual?.role === 'BOWLER' ? usual.name : undefined);
  const bowls = !isAbsent(line) && (isPacer || line.scores?.some((score) => score !== null));

  if (line.scores && line.scores.length !== gamesPerMatch) {
    throw badLine(
      league,
      line,
      `has ${line.scores.length} scores, and a match has ${gamesPerMatch} games`,
    );
  }
  if (isPacer ? isAbsent(line) : line.role === 'PACER') {
    throw badLine(
      league,
      line,
      `can’t be ${line.role}: a pacer, and only a pacer, is in position ${teamSize + 1}`,
    );
  }
  if (name === undefined && bowls) {
    throw badLine(league, line, 'needs a name, since the roster has no one there');
  }
  if (name === undefined || line.role === 'VACANT' || (isVacancy(name) && !isPacer)) {
    return { ...line, name: VACANT, role: 'VACANT' };
  }
  return {
    ...line,
    name: memberOf(league, name).name,
    role: isPacer ? 'PACER' : (line.role ?? 'BOWLER'),
  };
}

function handicapsAndSignupsIn(
  league: League,
  lines: readonly NamedLine[],
): Omit<Entries, 'games'> {
  const isNew = ({ name, role }: NamedLine): boolean =>
    role !== 'VACANT' && memberOf(league, name).enteringAverage === null;
  return {
    handicaps: handicapsIn(lines),
    signups: lines
      .filter((line) => line.average !== undefined && isNew(line))
      .map(({ name, average }) => ({ name, average })),
  };
}

export function slotOf({ team, position, name, role }: NamedLine): Slot {
  return { team, position, name, role };
}

function gameIndexes({ rules }: League): number[] {
  return [...Array(rules.gamesPerMatch).keys()];
}

function badLine(
  league: League,
  { team, position }: Pick<GivenLine, 'team' | 'position'>,
  fault: string,
): Refusal {
  return badInput(`Position ${position} of ${describeTeam(league, team)} ${fault}.`);
}
