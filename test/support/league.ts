import { field, range, valueOf } from './client.js';

export const STANDING =
  'place team name won lost unearned pins pinsWithHandicap highGame highSeries';
export const MEMBER = `name team enteringAverage games pins average handicapAverage handicap
  highGame highSeries highGameWithHandicap highSeriesWithHandicap points`;
export const MATCH = `lanes status gameIds sides { team forfeited scores scoresWithHandicap points
  lines { position name role substitute average handicap handicapGiven scoreGiven scores points } }`;

const member = (name, average) => ({ name, average });

/** Four teams of two, on lanes 1 to 4. In week 1 the Reds (1) meet the Golds (4) on lanes 1 and 2. */
export const DOUBLES = {
  name: 'Tuesday Doubles',
  rules: {
    teamSize: 2,
    gamesPerMatch: 2,
    gamesToEstablish: 2,
    handicap: { base: 200, percent: 100 },
  },
  teams: [
    { name: 'Reds', roster: [member('Ann', 150), member('Al', 160)] },
    { name: 'Blues', roster: [member('Bo', 170), member('Bea', 180)] },
    { name: 'Greens', roster: [member('Cy', 140), member('Cal', 130)] },
    { name: 'Golds', roster: [member('Di', 190), member('Dot', 120)] },
  ],
  schedule: { firstDate: '2026-01-06', weeks: 4, lanes: range(1, 4) },
};

/** Creates a league, and returns a client for it. */
export async function newLeague(api, { rules, schedule, ...more } = {}) {
  const args = {
    ...DOUBLES,
    rules: { ...DOUBLES.rules, ...rules },
    schedule: { ...DOUBLES.schedule, ...schedule },
    ...more,
  };
  // The teams go as a variable, since a large league has more than a document may.
  const { teams, ...rest } = args;
  const create = field('createLeague', rest, 'league { id }').replace('(', '(teams: $teams, ');
  return leagueOf(
    api,
    valueOf(await api.post(`mutation ($teams: [TeamInput!]!) { ${create} }`, { teams })).league.id,
  );
}

export function leagueOf(api, id) {
  const read = (fields) => api.query('league', { id }, fields);
  const change = (name, args, fields = 'replayed') =>
    api.mutate(name, { leagueId: id, ...args }, fields);
  return {
    id,
    read,
    change,
    through: (other) => leagueOf(other, id),
    standings: async () => (await read(`standings { ${STANDING} }`)).standings,
    member: async (name) =>
      (await read(`members { ${MEMBER} }`)).members.find((each) => each.name === name),
    match: async (week, team) =>
      (await read(`week(number: ${week}) { matches(team: ${team}) { ${MATCH} } }`)).week.matches[0],

    /** Starts a match's game, and returns its address. */
    start: async (week, team, args) =>
      (await change('startMatch', { week, team, ...args }, 'scoreboard { gameId }')).scoreboard,

    /** Records a match. `scores` has, by team, each position's games. */
    record: (week, scores) =>
      change('recordMatch', { week, team: Number(Object.keys(scores)[0]), lines: linesOf(scores) }),
  };
}

export const linesOf = (scores) =>
  Object.entries(scores).flatMap(([team, positions]) =>
    positions.map((each, at) => ({
      team: Number(team),
      position: at + 1,
      ...(Array.isArray(each) ? { scores: each } : each),
    })),
  );

/** Ends a game by giving totals, in bowling order. Null passes a bowler over. */
export async function giveTotals(api, game, totals) {
  for (const [at, score] of totals.entries()) {
    if (score !== null) {
      await api.mutate('updateBowler', { ...game, bowlerNumber: at + 1, score }, 'replayed');
    }
  }
}

export async function nextGame(api, game) {
  return (await api.mutate('nextGame', game, 'scoreboard { gameId }')).scoreboard;
}
