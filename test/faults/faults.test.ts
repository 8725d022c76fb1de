// One evening's bowling through four faults, and what must be true at the end of it.
import { describe, expect, test } from 'vitest';
import { CHANGED_SEASON, changingSeason } from '../support/changing-season.js';
import { pinfall } from '../support/cli.js';
import { range } from '../support/client.js';
import { eventsOf } from '../support/feed.js';
import { leagueOf, newLeague, STANDING } from '../support/league.js';
import { noPostgres } from '../support/postgres.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';
import { FAULTS, reconnectingSocket, startCluster } from './cluster.js';
import { readerOf } from './reader.js';
import {
  CONTEST,
  dice,
  LEAGUE_LANE,
  Load,
  PARTY_LANES,
  REQUESTS_IN_A_LEAGUE_GAME,
  REQUESTS_IN_A_PARTYS_GAME,
} from './load.js';

const BOARD = 'gameId version startedAt bowlers { notation }';
const SEASON = `standings { ${STANDING} }`;
const PLACING = 'place name score games scores';
const EVENTS = `SELECT request_id AS "requestId", stream_id AS "gameId", version,
  (event::json #>> '{ball,pins}')::int AS pins FROM events ORDER BY position`;

/** Each screen's lane, and the lane whose bowlers it shows. A pair has a screen on each of its lanes. */
const SCREENS = [
  ...[1, 1, 2, 2, 3, 3, 5, 7, 11].map((lane) => [lane, lane]),
  [6, 5],
  [8, 7],
  [12, 11],
];

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const pinsIn = ({ standings }) => sum(standings.map(({ pins }) => pins));

/** The pins of the games that a lane's requests have finished. */
const finishedPins = (requests, inAGame) =>
  sum(requests.slice(0, requests.length - (requests.length % inAGame)).map(({ pins }) => pins));

const changedSeasonOf = (league) => Promise.all([SEASON, ...CHANGED_SEASON].map(league.read));

async function bowlThroughFaults(cluster, load) {
  const [pick, faults] = [dice(300), [...FAULTS]];
  const bowlOn = () => load.everyLaneBowlsOn();
  await bowlOn();
  while (faults.length > 0) {
    const [fault] = faults.splice(pick(faults.length), 1);
    await fault(cluster, pick(3), bowlOn);
    await bowlOn();
  }
  // At least one league game has to count, and one party's.
  while (load.answered[PARTY_LANES[0]].length <= REQUESTS_IN_A_PARTYS_GAME) await bowlOn();
  while (load.answered[LEAGUE_LANE].length <= REQUESTS_IN_A_LEAGUE_GAME) await bowlOn();
  await load.stop();
}

/** What a watcher has been sent, once it has had time to catch up with what is right. */
async function settled({ seen, until }, right) {
  await until(right).catch(() => null);
  return { seen: seen().filter(Boolean), right };
}

async function playTheEvening() {
  const cluster = await startCluster();
  const load = await Load.start(cluster.nodes);
  const watch = (at, ...what) => reconnectingSocket(cluster, at).watch(...what);
  const [screens, lobbies, leaderboards] = await Promise.all([
    Promise.all(SCREENS.map(([lane], at) => watch(at, { lane }, BOARD))),
    Promise.all(
      range(0, 2).map((at) => watch(at, { id: load.league.id }, SEASON, 'leagueUpdated')),
    ),
    Promise.all(
      range(0, 2).map((at) => watch(at, { tag: CONTEST }, PLACING, 'leaderboardUpdated')),
    ),
  ]);
  const readers = range(0, 2).map((at) => readerOf(cluster, at));
  await bowlThroughFaults(cluster, load);

  const fresh = await serve({ db: cluster.db });
  const season = await load.league.through(fresh).read(SEASON);
  const placings = await fresh.query('leaderboard', { tag: CONTEST }, PLACING);
  const atTheEnd = async ([, lane], at) => ({
    lane,
    ...(await settled(screens[at], await fresh.board({ lane }, BOARD))),
  });
  const log = await eventsOf(fresh, { first: 500 }, 'cursor');
  return {
    load,
    season,
    placings,
    changedSeasons: await Promise.all(
      load.changedLeagues.map((id) => changedSeasonOf(leagueOf(fresh, id))),
    ),
    leaderboards: await Promise.all(leaderboards.map((screen) => settled(screen, placings))),
    log,
    readers: await Promise.all(readers.map((reader) => reader.once(log.at(-1)))),
    stored: await cluster.postgres.sql(EVENTS, cluster.db),
    screens: await Promise.all(SCREENS.map(atTheEnd)),
    lobbies: await Promise.all(lobbies.map((lobby) => settled(lobby, season))),
  };
}

describe.skipIf(noPostgres)('through four faults', { timeout: 240_000 }, () => {
  let played;
  const evening = () => (played ??= playTheEvening());
  const storedFor = async (who) =>
    (await evening()).stored.filter(({ requestId }) => requestId?.startsWith(`${who}-`));

  test('some requests have to be sent again', async () => {
    expect((await evening()).load.retries).toBeGreaterThan(0);
  });

  test('every ball that was answered is stored once, where its answer said', async () => {
    const { load } = await evening();
    for (const lane of load.lanes) expect(await storedFor(lane)).toEqual(load.answered[lane]);
  });

  test('every recap is stored once', async () => {
    const idsOf = (requests) => requests.map(({ requestId }) => requestId);
    expect(idsOf(await storedFor('recap'))).toEqual(idsOf((await evening()).load.recaps));
  });

  test('a screen shows only boards that were answered, and never goes back', async () => {
    const { load, screens } = await evening();
    for (const { lane, seen } of screens) {
      const placeOf = (board) =>
        load.answered[lane].findIndex(
          ({ gameId, version }) => gameId === board.gameId && version === board.version,
        );
      expect(seen.map(placeOf)).not.toContain(-1);
      expect(seen.map(placeOf)).toEqual(sorted(seen.map(placeOf)));
    }
  });

  test('every screen ends on what a new node reads', async () => {
    const { screens, lobbies, leaderboards } = await evening();
    for (const { seen, right } of [...screens, ...lobbies, ...leaderboards]) {
      expect(seen.at(-1)).toEqual(right);
    }
  });

  test('a reader of the log gets every event once, and in order', async () => {
    const { log, stored, readers } = await evening();
    expect(log).toHaveLength(stored.length);
    for (const reader of readers) expect(reader).toEqual({ events: log, refusal: undefined });
  });

  test('the standings hold the pins of every finished game and every recap', async () => {
    const { load, season } = await evening();
    const onTheLanes = finishedPins(load.answered[LEAGUE_LANE], REQUESTS_IN_A_LEAGUE_GAME);
    const onPaper = load.recaps.flatMap(({ lines }) => lines.flatMap(({ scores }) => scores));
    expect(pinsIn(season)).toBe(onTheLanes + sum(onPaper));
  });

  test('a season that was changed through the faults is as one that was changed in peace', async () => {
    const api = await serve();
    const league = await newLeague(api);
    for (const change of changingSeason(league.id, (await newLeague(api)).id)) {
      await api.mutate(...change, 'replayed');
    }
    const { changedSeasons } = await evening();
    expect(changedSeasons.length).toBeGreaterThan(0);
    for (const season of changedSeasons) expect(season).toEqual(await changedSeasonOf(league));
  });

  test('the leaderboard holds the pins of every finished game, and no screen of it ever loses any', async () => {
    const { load, placings, leaderboards } = await evening();
    const pinsOn = (placings) => sum(placings.map(({ score }) => score));
    const bowled = PARTY_LANES.map((lane) =>
      finishedPins(load.answered[lane], REQUESTS_IN_A_PARTYS_GAME),
    );
    expect(pinsOn(placings)).toBe(sum(bowled));
    for (const { seen } of leaderboards) expect(seen.map(pinsOn)).toEqual(sorted(seen.map(pinsOn)));
  });

  test('a lobby’s standings never lose pins', async () => {
    for (const { seen } of (await evening()).lobbies) {
      expect(seen.map(pinsIn)).toEqual(sorted(seen.map(pinsIn)));
    }
  });
});

test.skipIf(noPostgres)(
  'after a restore, a reader that was past the backup is told so, and one that wasn’t goes on',
  { timeout: 120_000 },
  async () => {
    const cluster = await startCluster();
    const load = await Load.start(cluster.nodes);
    const [ahead, behind] = [readerOf(cluster, 0), readerOf(cluster, 1)];
    await load.everyLaneBowlsOn();
    behind.pause();
    const file = scratch('backup.jsonl');
    await pinfall(['export', file, '--db', cluster.db]);
    await load.everyLaneBowlsOn();
    await load.stop();
    const before = await eventsOf(cluster.nodes[0], { first: 500 }, 'cursor');
    await ahead.once(before.at(-1));

    await Promise.all(cluster.nodes.map((node) => node.kill('SIGKILL')));
    const db = await cluster.postgres.newDatabase();
    await pinfall(['import', file, '--db', db]);
    // The log grows past where it was, so that a position alone would hide the restore.
    const restored = await serve({ db });
    while ((await restored.query('lastEvent', {}, 'position')).position <= before.length) {
      await restored.start();
    }
    cluster.nodes.fill(restored);
    behind.resume();

    const log = await eventsOf(restored, { first: 500 }, 'cursor');
    expect(await behind.once(log.at(-1))).toEqual({ events: log, refusal: undefined });
    expect(await ahead.once(log.at(-1))).toEqual({ events: before, refusal: 'CURSOR_LOST' });
  },
);
