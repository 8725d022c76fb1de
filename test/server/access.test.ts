// The access table, cell by cell. An operation that has no row here fails the first test.
import { describe, expect, test } from 'vitest';
import { schema } from '../../src/api/schema.js';
import { field, named } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { DOUBLES, newLeague } from '../support/league.js';
import { streamClientOf } from '../support/streams.js';
import { serve } from '../support/server.js';

const CALLERS = [
  'nobody',
  'forger',
  'other series',
  'other lane',
  'read-only',
  'series',
  'lane',
  'other league',
  'league',
  'centre',
  'desk',
];

// For each caller in that order: y for yes, U for UNAUTHENTICATED, F for FORBIDDEN.
const ANYONE = 'yyyyyyyyyyy';
const ANY_KEY = 'UUyyyyyyyyy';
const ITS_READERS = 'UUFFyyyFFyy';
const ANY_CHANGER = 'UUyyFyyyyFy';
const ITS_KEYS = 'UUFFFyyFFFy';
const ITS_LANE = 'UUFFFFyFFFy';
const ITS_LEAGUE = 'UUFFFFFFyFy';
const SCOREKEEPERS = 'UUFyFFyyyyy';
const READS_ALL = 'UUFFFFFFFyy';
const THE_DESK = 'UUFFFFFFFFy';

const ID = Symbol('the game’s id');
const LEAGUE = Symbol('the league’s id');
const ofLeague = (more) => [{ leagueId: LEAGUE, ...more }];
const byId = { gameId: ID };
const either = (more = {}) => [
  { ...byId, ...more },
  { lane: 1, ...more },
];

const CONTESTS = [{ tag: 'cup' }, { from: '2025-01-01' }, { tag: null, from: '2025-01-01' }];

/** Who may on a private server, the arguments to try, and whether the game must be over first. */
const TABLE = {
  query: {
    access: [ANYONE, [{}]],
    scoreNotation: [ANY_KEY, [{ notation: 'X' }]],
    scoreboard: [ITS_READERS, either()],
    scoreboardAt: [ITS_READERS, [{ ...byId, version: 1 }]],
    series: [ITS_READERS, either()],
    history: [ITS_READERS, [byId]],
    lane: [ITS_READERS, [{ id: 1 }]],
    movedTo: [ITS_READERS, [{ lane: 1 }]],
    readRosters: [READS_ALL, [{ text: '' }]],
    readCarriedStandings: [SCOREKEEPERS, ofLeague({ text: '' })],
    readCarriedMembers: [SCOREKEEPERS, ofLeague({ text: '' })],
    lanes: [READS_ALL, [{}]],
    bowlerNames: [READS_ALL, [{}]],
    profile: [READS_ALL, [{ name: 'Ann' }]],
    renamePreview: [READS_ALL, [{ name: 'Ann', newName: 'Anne' }]],
    results: [READS_ALL, [{ name: 'Ann' }]],
    leaderboard: [READS_ALL, CONTESTS],
    games: [
      READS_ALL,
      [{}, { lane: 1 }, { search: 'Ann' }, { bowlerName: null }, { bowlerName: 'Ann' }],
    ],
    leagues: [ANY_KEY, [{}]],
    league: [ANY_KEY, [{ id: LEAGUE }]],
    events: [ITS_READERS, [byId, {}, { gameId: null }]],
    lastEvent: [READS_ALL, [{}]],
  },
  subscription: {
    scoreboardUpdated: [ITS_READERS, either()],
    seriesUpdated: [ITS_READERS, [byId]],
    laneUpdated: [READS_ALL, [{}]],
    leaderboardUpdated: [READS_ALL, CONTESTS],
    leagueUpdated: [ANY_KEY, [{ id: LEAGUE }]],
    eventAdded: [ITS_READERS, [{ ...byId, fromStart: true }, { fromStart: true }]],
  },
  mutation: {
    startGame: [ITS_LANE, [{ lane: 1 }], 'over'],
    roll: [ITS_KEYS, either({ pins: 1 })],
    recordGame: [THE_DESK, [{ date: '2025-01-01', bowlers: [{ name: 'Al', score: 1 }] }]],
    updateGame: [ITS_KEYS, either({ tags: [] })],
    undo: [ITS_KEYS, either()],
    correctFrame: [ITS_KEYS, either({ bowlerNumber: 1, frame: 1, notation: 'X' })],
    addBowler: [ITS_KEYS, either({ bowler: { name: 'Bo' } })],
    updateBowler: [ITS_KEYS, either({ bowlerNumber: 1, name: 'Al' })],
    abandonGame: [ITS_KEYS, either()],
    nextGame: [ITS_KEYS, either(), 'over'],
    moveGame: [THE_DESK, either({ toLane: 3 })],
    clearLane: [THE_DESK, [{ lane: 1 }], 'over'],
    renameBowler: [THE_DESK, [{ name: 'Ann', newName: 'ANN' }]],
    createLeague: [THE_DESK, [DOUBLES]],
    updateLeague: [ITS_LEAGUE, ofLeague({ name: 'A' })],
    updateTeam: [ITS_LEAGUE, ofLeague({ team: 1, name: 'A' })],
    updateMember: [ITS_LEAGUE, ofLeague({ name: 'Ann', average: 1 })],
    updateWeek: [ITS_LEAGUE, ofLeague({ week: 1, date: '2026-01-01' })],
    addTeam: [
      ITS_LEAGUE,
      ofLeague({ team: { name: 'New', roster: [] }, firstWeek: 4, preview: true }),
    ],
    updateSchedule: [ITS_LEAGUE, ofLeague({ fromWeek: 4, weeks: [{ date: '2026-03-01' }] })],
    updateMatch: [ITS_LEAGUE, ofLeague({ week: 2, team: 1, date: '2026-03-02' })],
    setLineUp: [ITS_LEAGUE, ofLeague({ week: 2, team: 1, lines: [] })],
    adjustStanding: [ITS_LEAGUE, ofLeague({ week: 2, team: 1, won: 1 })],
    carryIn: [ITS_LEAGUE, ofLeague({ week: 2, standings: [{ team: 1, won: 1 }], members: [] })],
    startMatch: [ITS_LEAGUE, ofLeague({ week: 1, team: 1, lanes: [3] })],
    recordMatch: [ITS_LEAGUE, ofLeague({ week: 2, team: 1, lines: [] })],
    forfeitMatch: [ITS_LEAGUE, ofLeague({ week: 2, team: 1 })],
    createKey: [THE_DESK, [...either(), ...ofLeague(), { centre: true }]],
    revokeKeys: [THE_DESK, [byId, { lane: 3 }]],
    cancelRequest: [ANY_CHANGER, [{ requestId: 'unanswered' }]],
  },
};

/** The lists of people, which aren't open on a public server either. */
const LISTS = {
  games: READS_ALL,
  bowlerNames: SCOREKEEPERS,
  lastEvent: READS_ALL,
  readRosters: READS_ALL,
  readCarriedStandings: SCOREKEEPERS,
  readCarriedMembers: SCOREKEEPERS,
  renamePreview: READS_ALL,
  leaderboard: READS_ALL,
  leaderboardUpdated: READS_ALL,
};

function expected(kind, name, args, isPrivate) {
  if (['events', 'eventAdded'].includes(name) && !args.gameId) return READS_ALL;
  if (isPrivate || kind === 'mutation') return TABLE[kind][name][0];
  return (!args.bowlerName && !args.tag && LISTS[name]) || ANYONE;
}

const TRANSPORTS = {
  HTTP: (client, query) => client.post(query),
  'the socket': (client, query) => client.socket().first(query),
  'server-sent events': (client, query) => streamClientOf(client).first(query),
};

test('every operation has a row', () => {
  for (const [kind, rows] of Object.entries(TABLE)) {
    expect(Object.keys(rows).sort()).toEqual(
      Object.keys(schema.getRootType(kind).getFields()).sort(),
    );
  }
});

describe.each([
  ['private', true],
  ['public', false],
])('on a %s server', (_, isPrivate) => {
  test.each(Object.keys(TRANSPORTS))(
    'each caller may do what the table says, over %s',
    async (transport) => {
      const desk = await serve({ token: TOKEN, private: isPrivate, rateLimit: 100_000 });
      const other = await desk.start({ lane: 2 });

      async function freshGame(over) {
        for (const lane of [1, 3]) {
          await desk.mutate('abandonGame', { lane }, 'replayed').catch(() => null);
        }
        const game = await desk.start({ lane: 1, bowlers: named('Ann') });
        await desk.mutate('roll', { ...game, pins: 1 }, 'replayed');
        if (over) await desk.mutate('abandonGame', game, 'replayed');
        return game;
      }

      const [league, otherLeague] = [await newLeague(desk), await newLeague(desk)];
      const clients = {
        nobody: desk.as(undefined),
        forger: desk.as(`${TOKEN}!`),
        'other series': await withKey(desk, other),
        'other lane': await withKey(desk, { lane: 2 }),
        'read-only': await withKey(desk, { lane: 1, readOnly: true }),
        lane: await withKey(desk, { lane: 1 }),
        'other league': await withKey(desk, { leagueId: otherLeague.id }),
        league: await withKey(desk, { leagueId: league.id }),
        centre: await withKey(desk, { centre: true, readOnly: false }),
        desk,
      };

      for (const [kind, rows] of Object.entries(TABLE)) {
        if (transport === (kind === 'subscription' ? 'HTTP' : 'server-sent events')) continue;
        for (const [name, [, tries, over]] of Object.entries(rows)) {
          for (const args of tries) {
            let answers = '';
            let game;
            for (const caller of CALLERS) {
              game ??= await freshGame(over);
              const client = clients[caller] ?? (await withKey(desk, game));
              const own = {
                ...(args.gameId && game),
                ...(args.leagueId && { leagueId: league.id }),
                ...(args.id === LEAGUE && { id: league.id }),
                ...(args.requestId && { requestId: game.gameId }),
              };
              const query = `${kind} { ${field(name, { ...args, ...own }, ['bowlerNames', 'movedTo'].includes(name) ? '' : '__typename')} }`;
              const { errors } = await TRANSPORTS[transport](client, query);
              const code = errors?.[0].extensions.code;
              answers += { UNAUTHENTICATED: 'U', FORBIDDEN: 'F' }[code] ?? code ?? 'y';
              if (kind === 'mutation' && !code) game = undefined;
            }
            expect(answers, `${name} by ${Object.keys(args)}`).toBe(
              expected(kind, name, args, isPrivate),
            );
          }
        }
      }
    },
  );
});

test.each([
  ['', 401],
  ['?search=Ann', 401],
  ['?bowlerName=', 401],
  ['?bowlerName=Ann', 200],
])('with no key, /games.csv%s is %i', async (query, status) => {
  const { url } = await serve({ token: TOKEN });
  expect((await fetch(`${url}/games.csv${query}`)).status).toBe(status);
});

test('a lane’s key gets no CSV of everyone, and a private server none even by name', async () => {
  const [open, closed] = [
    await serve({ token: TOKEN }),
    await serve({ token: TOKEN, private: true }),
  ];
  const { key } = await open.mutate('createKey', { lane: 1 }, 'key');
  const headers = { authorization: `Bearer ${key}` };
  expect((await fetch(`${open.url}/games.csv`, { headers })).status).toBe(403);
  expect((await fetch(`${closed.url}/games.csv?bowlerName=Ann`, { headers })).status).toBe(403);
});

test.each(['/', '/bowler/Ann', '/games.csv'])('%s asks not to be indexed', async (path) => {
  const { url } = await serve();
  expect((await fetch(url + path)).headers.get('x-robots-tag')).toContain('noindex');
});
