// Turns the rows that someone gave into slots. Each refusal names the team, position or game at fault.
import { isAbsent } from '../game/game.js';
import { badInput, type Refusal } from '../rules/refusal.js';
import { memberIn, usualLineUp, VACANT } from './bowled.js';
import type { Row } from './commands.js';
import type { MatchEntered, Slot } from './events.js';
import { describeTeam, memberOf, type League, type Week } from './league.js';

type Entries = Pick<MatchEntered, 'games' | 'handicaps' | 'signups'>;

/** A row with its name and role filled in. */
interface Filled extends Omit<Row, 'name' | 'role'>, Pick<Slot, 'name' | 'role'> {}

/** The rows of a paper recap. A game that no row of a position has goes to its first, as a blind or vacancy. */
export function recordedRows(
  league: League,
  week: Week,
  teams: readonly number[],
  given: readonly Row[],
): Entries {
  const without = teams.find(
    (team) => !week.forfeits.includes(team) && !given.some((row) => row.team === team),
  );
  if (without) {
    throw badInput(
      `Week ${week.number} needs a row for ${describeTeam(league, without)}, or their forfeit.`,
    );
  }
  const positions = positionsOf(league, week, teams, given, league.rules.teamSize);
  const games = gamesOf(league).map((game) =>
    positions.map((rows): Slot => {
      const [bowled, twice] = rows.filter(({ scores }) => scores?.[game] != null);
      if (twice) throw badRow(league, twice, `has two scores for game ${game + 1}`);
      if (bowled) return { ...slotOf(bowled), score: bowled.scores?.[game] ?? 0 };
      return { ...slotOf(rows[0]), role: rows[0].role === 'VACANT' ? 'VACANT' : 'BLIND' };
    }),
  );
  games.forEach((slots, game) => needEachOnce(league, slots, ` in game ${game + 1}`));
  return { games, ...extrasOf(league, positions.flat()) };
}

/** The rows that start a match on the lanes: its line-up, and any totals bowled beforehand. */
export function startingRows(
  league: League,
  week: Week,
  teams: readonly number[],
  given: readonly Row[],
): Entries & { lineUp: Slot[] } {
  const rows = positionsOf(league, week, teams, given, league.rules.teamSize + 1).flatMap(
    (position) => {
      const [row, twice] = position;
      if (twice && row.role !== 'PACER') throw badRow(league, row, 'has two rows');
      return position;
    },
  );
  const lineUp = rows.map(slotOf);
  needEachOnce(league, lineUp, '');
  const games = gamesOf(league).map((game) =>
    rows.flatMap((row) => {
      const score = row.scores?.[game];
      return score == null ? [] : { ...slotOf(row), score };
    }),
  );
  return { lineUp, games, ...extrasOf(league, rows) };
}

/** No one can be in two places in one game. */
export function needEachOnce(league: League, slots: readonly Slot[], when: string): void {
  const keys = slots.map((slot) => memberIn(league, slot).key);
  const again = slots.find((_, at) => keys.indexOf(keys[at] ?? '') < at);
  if (again) {
    throw badRow(league, again, `has ${again.name}, who is in another position${when} too`);
  }
}

/** The rows of each position, team by team. A team that has forfeited is left out unless it has rows. */
function positionsOf(
  league: League,
  week: Week,
  teams: readonly number[],
  given: readonly Row[],
  lastPosition: number,
): [Filled, ...Filled[]][] {
  const rows = given.map((row) => {
    if (!teams.includes(row.team)) {
      const others = teams.map((team) => describeTeam(league, team)).join(' and ');
      throw badInput(`Team ${row.team} isn’t in the week ${week.number} match of ${others}.`);
    }
    if (row.position < 1 || row.position > lastPosition) {
      throw badRow(league, row, `doesn’t exist: a team has ${league.rules.teamSize} positions`);
    }
    return filled(league, row);
  });
  return teams
    .filter((team) => !week.forfeits.includes(team) || rows.some((row) => row.team === team))
    .flatMap((team) => {
      const rowsAt = (position: number): Filled[] =>
        rows.filter((row) => row.team === team && row.position === position);
      const [pacer, ...pacers] = rowsAt(league.rules.teamSize + 1);
      const positions = usualLineUp(league, team).map((usual): [Filled, ...Filled[]] => {
        const [first = usual, ...others] = rowsAt(usual.position);
        return [first, ...others];
      });
      return pacer ? [...positions, [pacer, ...pacers]] : positions;
    });
}

function filled(league: League, row: Row): Filled {
  const { teamSize, gamesPerMatch } = league.rules;
  const isPacer = row.position > teamSize;
  const usual = usualLineUp(league, row.team)[row.position - 1];
  const name = row.name ?? (usual?.role === 'BOWLER' ? usual.name : undefined);
  const bowls = !isAbsent(row) && (isPacer || row.scores?.some((score) => score !== null));

  if (row.scores && row.scores.length !== gamesPerMatch) {
    throw badRow(
      league,
      row,
      `has ${row.scores.length} scores, and a match has ${gamesPerMatch} games`,
    );
  }
  if (isPacer ? isAbsent(row) : row.role === 'PACER') {
    throw badRow(
      league,
      row,
      `can’t be ${row.role}: a pacer, and only a pacer, is in position ${teamSize + 1}`,
    );
  }
  if (name === undefined && bowls) {
    throw badRow(league, row, 'needs a name, since the roster has no one there');
  }
  if (name === undefined || row.role === 'VACANT') return { ...row, name: VACANT, role: 'VACANT' };
  return {
    ...row,
    name: memberOf(league, name).name,
    role: isPacer ? 'PACER' : (row.role ?? 'BOWLER'),
  };
}

function extrasOf(league: League, rows: readonly Filled[]): Omit<Entries, 'games'> {
  const isNew = ({ name, role }: Filled): boolean =>
    role !== 'VACANT' && memberOf(league, name).enteringAverage === null;
  return {
    handicaps: rows.flatMap((row) =>
      row.handicap === undefined ? [] : { ...slotOf(row), handicap: row.handicap },
    ),
    signups: rows
      .filter((row) => row.average !== undefined && isNew(row))
      .map(({ name, average }) => ({ name, average })),
  };
}

function slotOf({ team, position, name, role }: Filled): Slot {
  return { team, position, name, role };
}

function gamesOf({ rules }: League): number[] {
  return [...Array(rules.gamesPerMatch).keys()];
}

function badRow(
  league: League,
  { team, position }: Pick<Row, 'team' | 'position'>,
  fault: string,
): Refusal {
  return badInput(`Position ${position} of ${describeTeam(league, team)} ${fault}.`);
}
