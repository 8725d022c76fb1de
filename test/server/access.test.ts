// The access table, cell by cell. An operation that has no row here fails the first test.
import { describe, expect, test } from 'vitest';
import { schema } from '../../src/api/schema.js';
import { field, named } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { serve } from '../support/server.js';

const CALLERS = [
  'nobody',
  'forger',
  'other series',
  'other lane',
  'read-only',
  'series',
  'lane',
  'desk',
];

// For each caller in that order: y for yes, U for UNAUTHENTICATED, F for FORBIDDEN.
const ANYONE = 'yyyyyyyy';
const ANY_KEY = 'UUyyyyyy';
const ITS_READERS = 'UUFFyyyy';
const ITS_KEYS = 'UUFFFyyy';
const ITS_LANE = 'UUFFFFyy';
const THE_DESK = 'UUFFFFFy';

const ID = Symbol('the game’s id');
const byId = { gameId: ID };
const either = (more = {}) => [
  { ...byId, ...more },
  { lane: 1, ...more },
];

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
    lanes: [THE_DESK, [{}]],
    games: [THE_DESK, [{}, { lane: 1 }]],
  },
  subscription: {
    scoreboardUpdated: [ITS_READERS, either()],
    laneUpdated: [THE_DESK, [{}]],
  },
  mutation: {
    startGame: [ITS_LANE, [{ lane: 1 }], 'over'],
    roll: [ITS_KEYS, either({ pins: 1 })],
    undo: [ITS_KEYS, either()],
    correctFrame: [ITS_KEYS, either({ bowlerNumber: 1, frame: 1, notation: 'X' })],
    addBowler: [ITS_KEYS, either({ bowler: { name: 'Bo' } })],
    updateBowler: [ITS_KEYS, either({ bowlerNumber: 1, name: 'Al' })],
    abandonGame: [ITS_KEYS, either()],
    nextGame: [ITS_KEYS, either(), 'over'],
    moveGame: [THE_DESK, either({ toLane: 3 })],
    clearLane: [THE_DESK, [{ lane: 1 }], 'over'],
    createKey: [THE_DESK, either()],
  },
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
  test.each(['HTTP', 'the socket'])(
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

      const clients = {
        nobody: desk.as(undefined),
        forger: desk.as(`${TOKEN}!`),
        'other series': await withKey(desk, other),
        'other lane': await withKey(desk, { lane: 2 }),
        'read-only': await withKey(desk, { lane: 1, readOnly: true }),
        lane: await withKey(desk, { lane: 1 }),
        desk,
      };

      for (const [kind, rows] of Object.entries(TABLE)) {
        if (kind === 'subscription' && transport === 'HTTP') continue;
        for (const [name, [whoMay, tries, over]] of Object.entries(rows)) {
          for (const args of tries) {
            let answers = '';
            for (const caller of CALLERS) {
              const game = await freshGame(over);
              const client = clients[caller] ?? (await withKey(desk, game));
              const query = `${kind} { ${field(name, args.gameId ? { ...args, ...game } : args, '__typename')} }`;
              const { errors } = await (transport === 'HTTP'
                ? client.post(query)
                : client.socket().first(query));
              const code = errors?.[0].extensions.code;
              answers += { UNAUTHENTICATED: 'U', FORBIDDEN: 'F' }[code] ?? code ?? 'y';
            }
            expect(answers, `${name} by ${Object.keys(args)}`).toBe(
              isPrivate || kind === 'mutation' ? whoMay : ANYONE,
            );
          }
        }
      }
    },
  );
});
