import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import WebSocket from 'ws';
import { post } from './load.js';
import { newFile, startPinfall, using } from './processes.js';
import { compare, percentile, range, verdict } from './report.js';

const [TEAMS, SIZE, WEEKS] = [40, 5, 36];
const TABLES = `standings { place name won lost pins pinsWithHandicap highGame highSeries }
  members { name team games pins average handicap highGame highSeries }`;

const ask = async (server, query, variables) =>
  Object.values(await post(server, { query, variables }))[0];

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** A whole season, with every match on the lanes. Returns its id, and each week's first game. */
async function bowlASeason(server) {
  const teams = range(TEAMS).map((team) => ({
    name: `Team ${team}`,
    roster: range(SIZE).map((at) => ({ name: `Bowler ${team}-${at}`, average: 150 + at })),
  }));
  const { league } = await ask(
    server,
    `mutation ($teams: [TeamInput!]!, $lanes: [ID!]!) {
      createLeague(name: "Large", teams: $teams, schedule: { firstDate: "2026-01-06", weeks: ${WEEKS}, lanes: $lanes }
        rules: { teamSize: ${SIZE}, handicap: { base: 220, percent: 90 }, points: { bowlerGame: 1, bowlerSeries: 1 } }
      ) { league { id weeks { number matches { teams } } } }
    }`,
    { teams, lanes: range(TEAMS) },
  );
  const START = `mutation ($id: ID!, $week: Int!, $team: Int!, $lines: [LineInput!]) {
    startMatch(leagueId: $id, week: $week, team: $team, lines: $lines) { scoreboard { id } }
  }`;
  const NEXT = 'mutation ($id: ID) { nextGame(gameId: $id) { replayed } }';
  const firstGames = [];
  for (const { number: week, matches } of league.weeks) {
    const scoresOf = (team, at) =>
      range(3).map((game) => 120 + ((week * 37 + team * 53 + at * 29 + game * 71) % 90));
    const bowling = matches.map(async ({ teams }) => {
      const lines = teams.flatMap((team) =>
        range(SIZE).map((at) => ({ team, position: at + 1, scores: scoresOf(team, at) })),
      );
      const { scoreboard } = await ask(server, START, {
        id: league.id,
        week,
        team: teams[0],
        lines,
      });
      await ask(server, NEXT, scoreboard);
      await ask(server, NEXT, scoreboard);
      return scoreboard.id;
    });
    firstGames.push((await Promise.all(bowling))[0]);
  }
  return { id: league.id, firstGames };
}

/** The median time from changing a finished game's score to a watcher having the tables. */
async function toTheScreen(server, id, gameId) {
  const socket = new WebSocket(`${server.url}/graphql`, 'graphql-transport-ws');
  const say = (message) => (socket.send(JSON.stringify(message)), once(socket, 'message'));
  await once(socket, 'open');
  await say({ type: 'connection_init' });
  await say({
    id: '1',
    type: 'subscribe',
    payload: { query: `subscription { leagueUpdated(id: "${id}") { ${TABLES} } }` },
  });
  const query =
    'mutation ($gameId: ID, $score: Int) { updateBowler(gameId: $gameId, bowlerNumber: 1, score: $score) { replayed } }';
  const times = [];
  for (const score of range(40)) {
    const shown = timed(() => once(socket, 'message'));
    await ask(server, query, { gameId, score });
    times.push(await shown);
  }
  socket.terminate();
  return percentile(times, 50);
}

/** Mean ms for a ball, in turns between a league's game and an ordinary one of the same size. */
async function balls(server, { id, firstGames }) {
  const bowlers = range(2 * SIZE).map((at) => `{ name: "B${at}", team: "${at < SIZE}" }`);
  await ask(
    server,
    `mutation {
      updateGame(gameId: "${firstGames.at(-1)}", voided: true) { replayed }
      startGame(lane: "a", secondLane: "b", bowlers: [${bowlers}]) { scoreboard { id } }
    }`,
  );
  const { scoreboard } = await ask(
    server,
    `mutation { nextGame(gameId: "${firstGames.at(-1)}") { scoreboard { id match { leagueId } } } }`,
  );
  if (scoreboard.match.leagueId !== id) throw new Error('That is no league game.');
  for (const at of range(2 * SIZE)) {
    await ask(
      server,
      `mutation { updateBowler(gameId: "${scoreboard.id}", bowlerNumber: ${at + 1}, role: BOWLER) { replayed } }`,
    );
  }
  const query =
    'mutation ($gameId: ID, $lane: ID) { roll(gameId: $gameId, lane: $lane, pins: 1) { scoreboard { version } } }';
  const plain = (await ask(server, '{ scoreboard(lane: "a") { id } }')).id;
  const times = { [scoreboard.id]: [], [plain]: [] };
  for (let ball = 0; ball < 20 * 2 * SIZE - 1; ball++) {
    for (const gameId in times) {
      times[gameId].push(await timed(() => ask(server, query, { gameId })));
    }
  }
  return {
    'League ball ms': percentile(times[scoreboard.id], 50),
    'Other ball ms': percentile(times[plain], 50),
  };
}

async function afterARestart(db, season) {
  const copy = newFile();
  for (const suffix of ['', '-wal']) copyFileSync(db + suffix, copy + suffix);
  return using(startPinfall(copy), async (server) => {
    await ask(server, '{ lanes { id } }');
    const { id, firstGames } = season;
    const first = await timed(() =>
      ask(server, `{ league(id: "${id}") { standings { name won } } }`),
    );
    const { rss } = await server.usage({ collect: true });
    return {
      'Standings after a restart ms': first,
      'Resident MB': rss / 1e6,
      'Tonight’s result to a screen ms': await toTheScreen(server, id, firstGames.at(-1)),
      'Week 1’s to a screen ms': await toTheScreen(server, id, firstGames[0]),
      ...(await balls(server, season)),
    };
  });
}

export async function league() {
  const subjects = {};
  for (const seasons of [1, 10]) {
    const db = newFile();
    const latest = await using(startPinfall(db), async (server) => {
      for (let past = 1; past < seasons; past++) await bowlASeason(server);
      return bowlASeason(server);
    });
    subjects[`${seasons} stored`] = () => afterARestart(db, latest);
  }
  const medians = await compare(
    `Seasons of ${TEAMS} teams of ${SIZE} over ${WEEKS} weeks`,
    subjects,
  );
  const [one, ten] = Object.values(medians);
  for (const [what, most] of [
    ['Standings after a restart ms', 300],
    ['Tonight’s result to a screen ms', 50],
  ]) {
    verdict(what, ten[what], `under ${most}`, ten[what] < most);
  }
  const ratio = ten['League ball ms'] / ten['Other ball ms'];
  verdict('A league’s ball against another', ratio, '1.05 or less', ratio <= 1.05);
  const growth = ten['Resident MB'] / one['Resident MB'];
  verdict('Memory with ten seasons against one', growth, '1.1 or less', growth <= 1.1);
}
