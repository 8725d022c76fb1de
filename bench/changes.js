// How long a league's changes hold up another lane's ball.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { noPostgres, startPostgres } from '../test/support/postgres.js';
import { openLane, post } from './load.js';
import { startPinfall, using } from './processes.js';
import { compare, range, verdict } from './report.js';
import { seasonChanges } from './season-changes.js';

const LEAGUES = {
  '40 teams of 5, 36 weeks': { teams: 40, size: 5, roster: 5, games: 3, weeks: 36 },
  '64 teams of 6, 60 weeks of 6 games': { teams: 64, size: 6, roster: 20, games: 6, weeks: 60 },
};
const SETTLE_MS = 100;

const RECORD = `mutation ($id: ID!, $week: Int!, $team: Int!, $lines: [LineInput!]!) {
  recordMatch(leagueId: $id, week: $week, team: $team, lines: $lines) { replayed }
}`;

/** A season with every match recorded from paper. Returns its id, and a function that records one again. */
async function recordASeason(server, { teams, size, roster, games, weeks }) {
  const query = `mutation ($teams: [TeamInput!]!, $lanes: [ID!]!) {
    createLeague(name: "Large", teams: $teams, schedule: { firstDate: "2026-01-06", weeks: ${weeks}, lanes: $lanes }
      rules: { teamSize: ${size}, gamesPerMatch: ${games}, handicap: { base: 220, percent: 90 }, points: { bowlerGame: 1 } }
    ) { league { id weeks { matches { teams } } } }
  }`;
  const variables = {
    teams: range(teams).map((team) => ({
      name: `Team ${team}`,
      roster: range(roster).map((at) => ({ name: `Member ${team}-${at}`, average: 150 + at })),
    })),
    lanes: range(teams),
  };
  const { league } = (await post(server, { query, variables })).createLeague;

  function record(week, { teams }, luck = 0) {
    const lines = teams.flatMap((team) =>
      range(size).map((at) => ({
        team,
        position: at + 1,
        scores: range(games).map(
          (game) => 120 + ((week * 37 + team * 53 + at * 29 + game * 71 + luck) % 90),
        ),
      })),
    );
    return post(server, {
      query: RECORD,
      variables: { id: league.id, week, team: teams[0], lines },
    });
  }
  for (const [at, { matches }] of league.weeks.entries()) {
    await Promise.all(matches.map((match) => record(at + 1, match)));
  }
  return {
    id: league.id,
    record: (week, luck) => record(week, league.weeks[week - 1].matches[0], luck),
  };
}

/** A lobby's TV. Returns a function that waits for its next standings. */
async function watchStandings({ url }, id) {
  const socket = new WebSocket(`${url}/graphql`, 'graphql-transport-ws').on('error', () => null);
  const say = (message) => (socket.send(JSON.stringify(message)), once(socket, 'message'));
  await once(socket, 'open');
  await say({ type: 'connection_init' });
  const query = `subscription { leagueUpdated(id: "${id}") { standings { name won } members { name average } } }`;
  await say({ id: '1', type: 'subscribe', payload: { query } });
  return () => once(socket, 'message');
}

/** The worst time from a roll to its screen, while a change is made and shown. A refused ball fails the run. */
async function worstBallBeside(change, shown, bowl) {
  let done = false;
  const changing = Promise.all([change.isUnseen || shown(), change()])
    .then(() => setTimeout(SETTLE_MS))
    .finally(() => (done = true));
  let worst = 0;
  while (!done) worst = Math.max(worst, ...(await bowl()));
  await changing;
  return worst;
}

/** A recorded season, and a function that gives the worst ball beside a change to it. */
async function besideALane(server, shape) {
  const season = await recordASeason(server, shape);
  const shown = await watchStandings(server, season.id);
  const bowl = await openLane(server, 'quiet', 1);
  for (let warming = 0; warming < 50; warming++) await bowl();
  return { ...season, measure: (change) => worstBallBeside(change, shown, bowl) };
}

async function beside(server, shape) {
  const { id, record, measure } = await besideALane(server, shape);
  const make = (name, args) =>
    post(server, { query: `mutation { ${name}(leagueId: "${id}", ${args}) { replayed } }` });
  let run = 0;
  return async () => {
    run++;
    const changes = {
      'League’s name': () => make('updateLeague', `name: "Large ${run}"`),
      'Member’s name': () =>
        make('updateMember', `name: "Member ${run}-0", newName: "Renamed ${run}"`),
      'A rule': () => make('updateLeague', `rules: { blindPenalty: ${run} }`),
      'Week’s date': () => make('updateWeek', `week: 1, date: "${2000 + run}-01-01"`),
      'Week 1’s recap': () => record(1, run),
      'A newcomer’s match': async () => {
        await make('recordMatch', `week: ${shape.weeks}, team: ${run}, lines: []`);
        const lines = `{ team: ${run}, position: 1, name: "Newcomer ${run}", average: 100 }`;
        await make('startMatch', `week: ${shape.weeks}, team: ${run}, lines: [${lines}]`);
      },
    };
    const worst = {};
    for (const [name, change] of Object.entries(changes)) {
      worst[name] = await measure(change);
    }
    return worst;
  };
}

async function asASeasonIsLived(server, store, most) {
  const [[league, shape]] = Object.entries(LEAGUES);
  const { id, measure } = await besideALane(server, shape);
  const subjects = Object.keys(seasonChanges(server, id, shape, 0)).map((name) => {
    let run = 0;
    const next = () => seasonChanges(server, id, shape, ++run)[name];
    return [name, async () => ({ [league]: await measure(next()) })];
  });
  const medians = await compare(`Worst ball ms on ${store}`, Object.fromEntries(subjects));
  const worst = Math.max(...Object.values(medians).map((balls) => balls[league]));
  verdict('A season’s changes', worst, `${most} or less`, worst <= most);
}

async function onStore(name, most, newStore) {
  const [servers, subjects] = [[], {}];
  try {
    for (const [league, shape] of Object.entries(LEAGUES)) {
      servers.push(await startPinfall(await newStore()));
      subjects[league] = await beside(servers.at(-1), shape);
    }
    const medians = await compare(`Worst ball ms on ${name}`, subjects);
    for (const [league, balls] of Object.entries(medians)) {
      const worst = Math.max(...Object.values(balls));
      verdict(league, worst, `${most} or less`, worst <= most);
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
  await using(startPinfall(await newStore()), (server) => asASeasonIsLived(server, name, most));
}

export async function changes() {
  await onStore('SQLite', 100, () => undefined);
  if (noPostgres) return console.log('\nSkipped: PostgreSQL isn’t installed.');
  await using(startPostgres(), ({ newDatabase }) => onStore('PostgreSQL', 500, newDatabase));
}
