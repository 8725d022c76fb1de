// Pinfall's own sheets for a season, in the form that the separate working gives them.
import { resultsFor, resultsThrough } from '../../src/league/results.js';
import { standingsOver } from '../../src/league/standings.js';
import { after, membersIn, standingsIn } from './season.js';

const STANDING = `team won lost unearned pins pinsWithHandicap highGame highSeries
  highGameWithHandicap highSeriesWithHandicap`;
const MEMBER = 'games pins average handicap highGame highGameWithHandicap points';

const only = (fields, from) =>
  Object.fromEntries(fields.split(/\s+/).map((name) => [name, from[name]]));

const standings = (rows) => rows.map((row) => only(STANDING, row));
const members = (rows) =>
  Object.fromEntries(
    rows.filter((row) => row.games > 0).map((row) => [row.name, only(MEMBER, row)]),
  );

function sideOf({ lines, ...side }) {
  const bowlers = lines
    .filter(({ position }, at) => position !== lines[at - 1]?.position)
    .map(({ name, role, substitute }) =>
      role === 'VACANT' ? 'a vacancy' : `${name}${substitute ? ' (substitute)' : ''}`,
    );
  return { ...only('team forfeited won scores scoresWithHandicap', side), bowlers };
}

const matchOf = ({ sides, lanes, date }) => ({
  teams: sides.map(({ team }) => team),
  lanes,
  date,
  sides: sides.map(sideOf),
});

export function sheetsIn(season) {
  return {
    weeks: season.league.weeks.map((week) => ({
      ...only('date positionWeek', week),
      matches: resultsFor(season, week).matches.map(matchOf),
    })),
    standings: standings(standingsIn(season)),
    members: members(membersIn(season)),
    standingsOfWeek2: standings(standingsOver(season.league, resultsThrough(season, 2), 2, 2)),
    membersThroughWeek2: members(membersIn(season, 2)),
  };
}

export const TABLES = `weeks { date positionWeek matches { lanes } }
  standings { ${STANDING} }
  members { name ${MEMBER} }
  standingsOfWeek2: standings(fromWeek: 2, throughWeek: 2) { ${STANDING} }
  membersThroughWeek2: members(throughWeek: 2) { name ${MEMBER} }`;

export const recapsOfWeek = (week) => `week(number: ${week}) { matches { date sides {
  team forfeited won: points scores scoresWithHandicap lines { position name role substitute }
} } }`;

/** The same through the API, where one query may not ask for many weeks' recaps. */
export async function sheetsThrough(league) {
  const tables = await league.read(TABLES);
  const weeks = tables.weeks.map(async (week, at) => {
    const { matches } = (await league.read(recapsOfWeek(at + 1))).week;
    return {
      ...week,
      matches: matches.map((match, pair) => matchOf({ ...week.matches[pair], ...match })),
    };
  });
  return {
    ...tables,
    weeks: await Promise.all(weeks),
    members: members(tables.members),
    membersThroughWeek2: members(tables.membersThroughWeek2),
  };
}

/** Where a pure command has other fields than its mutation. */
const AS_A_COMMAND = {
  updateWeek: ({ matches, ...rest }) => ({ ...rest, pairings: matches }),
  updateMember: ({ clearAverage, ...rest }) => (clearAverage ? { ...rest, average: null } : rest),
  adjustStanding: ({ week, ...figures }) => ({ week, adjustment: { ...figures, note: '' } }),
  carryIn: ({ standings, ...rest }) => ({
    ...rest,
    adjustments: standings.map((figures) => ({ ...figures, note: '' })),
  }),
};

/** The season after a mutation, or the same one and the code that it was refused with. */
export function attempt(season, [type, args]) {
  try {
    return { season: after(season, { type, ...(AS_A_COMMAND[type]?.(args) ?? args) }) };
  } catch (error) {
    if (!error.code) throw error;
    return { season, code: error.code };
  }
}
