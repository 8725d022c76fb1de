// Speed never changes an answer: graphql-jit against graphql-js, on twin servers.
import { execute, getOperationAST, parse } from 'graphql';
import { expect, test } from 'vitest';
import { DESK } from '../../src/api/keys/keys.js';
import { schema } from '../../src/api/schema.js';
import { runCompiled, RUNS_BEFORE_COMPILING } from '../../src/server/operation/compiled.js';
import { pinfall } from '../support/cli.js';
import { range } from '../support/client.js';
import { BOARD, HISTORY, PAYLOAD, SHEET } from '../support/fields.js';
import { TOKEN } from '../support/keys.js';
import { DOUBLES, linesOf, MATCH, MEMBER, newLeague, STANDING } from '../support/league.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const LEAGUE = `name latestWeek rules { handicap { negative } points { teamGame } } weeks { matches { teams } }
  standings { ${STANDING} } members(throughWeek: 1) { ${MEMBER} } week(number: 1) { matches { ${MATCH} winners games { finished winners } } }
  preview(week: 3, team: 1, lines: []) { status }`;

const EVENT =
  'position at by type data requestId gameId leagueId changesResult scoreboard { id seriesId finishedAt }';

const FIELDS = {
  Scoreboard: BOARD,
  GamePayload: PAYLOAD,
  LanePayload: 'replayed lane { id scoreboard { version } }',
  RevokePayload: 'replayed',
  CancelPayload: 'replayed',
  KeyPayload: '__typename',
  Series: 'games { version } bowlers { number name score scoreWithHandicap }',
  Lane: 'id __typename scoreboard { version alias: status updatedFrames { id marks } }',
  GameConnection: 'nodes { version } pageInfo { hasNextPage endCursor }',
  Change: HISTORY,
  Sheet: SHEET,
  Profile: 'name games average strikeRate tags days(last: 2) { date scores } leaves { pins }',
  Event: EVENT,
  EventConnection: `nodes { ${EVENT} } pageInfo { hasNextPage }`,
  Access: 'actor canChange lane leagueId hasToken private',
  Rosters: 'teams { name roster { name average } } leftOut',
  League: LEAGUE,
  LeaguePayload: `replayed league { ${LEAGUE} }`,
  LeagueConnection: 'nodes { name firstDate } pageInfo { hasNextPage endCursor }',
};

/** An operation with a variable for every argument. Those with a default may be left out, or null. */
function operationOf(kind, name) {
  const { args, type } = schema.getRootType(kind).getFields()[name];
  const typeOf = (arg) =>
    arg.defaultValue === undefined ? String(arg.type) : String(arg.type).replace(/!$/, '');
  const list = (write) => (args.length > 0 ? `(${args.map(write)})` : '');
  const fields = FIELDS[String(type).replace(/\W/g, '')];
  return `${kind} ${list((arg) => `$${arg.name}: ${typeOf(arg)}`)} { ${name}${list((arg) => `${arg.name}: $${arg.name}`)} ${fields ? `{ ${fields} }` : ''} }`;
}

const lane = 'left';
const gameId = '62a207a1-27d1-40bb-a628-c8e9c4b84ba7';
/** Stands for the id of each server's league. */
const leagueId = 'the league';

const CASES = {
  query: {
    access: [{}],
    events: [{}, { gameId, first: 2 }, { first: null }, { after: '?' }],
    lastEvent: [{}],
    scoreboard: [{ lane }, { gameId, lane: null }, { lane: 9 }, {}, { lane: [] }],
    scoreboardAt: [{ gameId, version: 5 }, { gameId, version: 99 }, { gameId }],
    series: [{ gameId }, { gameId: 'nope' }],
    lane: [{ id: lane }, { id: 7 }, { id: '?' }],
    lanes: [{}],
    movedTo: [{ lane }, { lane: '?' }],
    readRosters: [{ text: 'Reds,Ann\nReds,Al,150' }, { text: 'Ann' }],
    readCarriedStandings: [
      { leagueId, text: 'Team,Won\n1,2' },
      { leagueId, text: '?' },
    ],
    readCarriedMembers: [
      { leagueId, text: 'Name,Gms,Pins\nSue,3,400' },
      { leagueId: 'nope', text: '' },
    ],
    leagues: [{}, { first: 0 }, { after: '?' }],
    league: [{ id: leagueId }, { id: 'nope' }],
    bowlerNames: [{}, { search: 'zo', first: 1 }, { first: 101 }],
    profile: [{ name: 'Zoë' }, { name: 'Di', from: '2025-01-01' }, { name: 'Di', to: 5 }],
    renamePreview: [
      { name: 'Eve', newName: 'Eva' },
      { name: 'Eve', newName: 'Flo' },
    ],
    leaderboard: [{ from: '2025-01-01' }, { tag: 'cup', handicap: false, first: 1 }, {}],
    results: [{ name: 'Eve' }, { name: 'Bob', first: 1 }, { name: 'Eve', after: '?' }],
    games: [
      {},
      { first: 1, status: 'ABANDONED' },
      { first: null },
      { first: 101 },
      { status: 'WON' },
    ],
    history: [
      { gameId },
      { gameId, afterVersion: 3, first: 2 },
      { gameId, afterVersion: null },
      { gameId: 'nope' },
    ],
    scoreNotation: [
      { notation: 'X (8)/ F' },
      { notation: '9', rules: { noTap: 9 } },
      { notation: '74' },
      { notation: '', rules: { scoring: null } },
    ],
  },
  mutation: {
    startGame: [
      {},
      { lane: 5, bowlers: { name: 'One' }, rules: { noTap: 9 } },
      { bowlers: null },
      { bowlers: [] },
      { lane },
    ],
    roll: [
      { lane, pins: 7, split: true, requestId: 1 },
      { lane, pins: 7, split: true, requestId: 1 },
      { lane, pins: 4 },
      { lane, pins: 1, expectedTurn: { bowlerNumber: 1, frame: 9, ball: 1 } },
      { lane, standing: 10, mark: null },
      { lane, pins: 1.5 },
    ],
    correctFrame: [
      { lane, bowlerNumber: 1, frame: 1, notation: 'X' },
      { lane, bowlerNumber: 1, frame: 1, notation: '?' },
      { lane, bowlerNumber: 1, frame: 1, standing: [[7, 10], []] },
    ],
    recordGame: [
      { date: '2025-01-01', bowlers: { name: 'Al', score: 9 } },
      { date: 'x', bowlers: [] },
    ],
    updateGame: [{ lane, tags: 'one' }, { lane }],
    undo: [{ lane }, { gameId, expectedVersion: 1 }],
    addBowler: [
      { lane, bowler: { name: 'Di', average: 100 } },
      { lane, bowler: {} },
    ],
    updateBowler: [
      { lane, bowlerNumber: 1, withdrawn: true, name: null },
      { lane, bowlerNumber: 1 },
    ],
    abandonGame: [{ lane }, { lane }],
    nextGame: [{ lane }, { lane }],
    moveGame: [
      { lane, toLane: 6 },
      { lane: 6, toLane: 5 },
    ],
    createLeague: [
      DOUBLES,
      { ...DOUBLES, rules: { teamSize: 1, points: { bowlerGame: 0.5 } } },
      { ...DOUBLES, rules: {} },
    ],
    updateLeague: [{ leagueId, rules: { teamSize: 2, gamesPerMatch: 1 } }, { leagueId }],
    updateTeam: [
      { leagueId, team: 1, roster: { name: 'Al' } },
      { leagueId, team: 9, name: 'A' },
    ],
    updateMember: [
      { leagueId, name: 'Al', average: 1 },
      { leagueId: 'nope', name: 'Al', average: 1 },
    ],
    updateWeek: [
      { leagueId, week: 2, date: '2026-02-02' },
      { leagueId, week: 2, matches: { teams: 1, lanes: 1 } },
    ],
    addTeam: [{ leagueId, team: { name: 'New', roster: { name: 'Ned' } }, firstWeek: 4 }],
    updateSchedule: [
      { leagueId, fromWeek: 4, weeks: { date: '2026-03-01' }, preview: true },
      { leagueId, fromWeek: 9, weeks: [] },
    ],
    updateMatch: [{ leagueId, week: 3, team: 1, date: '2026-03-02' }],
    setLineUp: [{ leagueId, week: 3, team: 1, lines: { team: 1, position: 1, scores: [150] } }],
    adjustStanding: [{ leagueId, week: 3, team: 1, won: 1.5 }],
    carryIn: [
      {
        leagueId,
        week: 2,
        standings: { team: 2, lost: 1 },
        members: { name: 'Sue', games: 3, pins: 400 },
      },
    ],
    recordMatch: [{ leagueId, week: 1, team: 1, lines: linesOf({ 1: [[99]], 4: [[null]] }) }],
    startMatch: [
      { leagueId, week: 1, team: 2, lanes: 20 },
      { leagueId, week: 1, team: 1 },
    ],
    forfeitMatch: [
      { leagueId, week: 1, team: 1 },
      { leagueId, week: 1, team: 1, forfeited: null },
    ],
    clearLane: [{ lane }, { lane: 6 }],
    revokeKeys: [{ lane }, { centre: true }, {}],
    renameBowler: [
      { name: 'Di', newName: 'DI' },
      { name: 'Eve', newName: 'Flo' },
    ],
    cancelRequest: [{ requestId: 'a' }, { requestId: 'evening-0' }],
    createKey: [{ lane }, { lane, readOnly: null }, { lane, expiresInMinutes: 0 }],
  },
  subscription: {
    scoreboardUpdated: [{ gameId }, { lane: 6 }, { lane: 9 }, { gameId: 'nope' }],
    laneUpdated: [{}],
    leaderboardUpdated: [{ from: '2025-01-01' }, {}],
    eventAdded: [{ fromStart: true }, { gameId, fromStart: true }, { gameId: 'nope' }],
    leagueUpdated: [{ id: leagueId }, { id: 'nope' }],
    seriesUpdated: [{ gameId }, { gameId: 'nope' }],
  },
};

/** Times and new ids differ between any two servers. */
const alike = (answer) =>
  JSON.stringify(answer).replace(/\d{4}-[\d-]+T[\d:.]+Z|\w{8}-[\w-]{27}/g, '*');

async function twin(db = scratch()) {
  await pinfall(['import', 'test/fixtures/format-1.jsonl', '--db', db, '--keep-keys']);
  return serve({ db, token: TOKEN, rateLimit: 1_000_000 });
}

/** Whether this text is compiled once it is hot. It runs as nobody, and so changes nothing. */
function compiles(query, variableValues, { centre }) {
  const document = parse(query);
  const contextValue = {
    centre,
    caller: null,
    isPrivate: true,
    pause: () => undefined,
    pauseBetween: (items) => items,
  };
  const run = () =>
    runCompiled({ document, operation: getOperationAST(document), variableValues, contextValue });
  return range(1, RUNS_BEFORE_COMPILING).map(run).at(-1) !== null;
}

// The stores' drivers give numbers in different forms, and a compiled operation converts none.
onBothStores((newStore) => {
  test.each(['HTTP', 'the socket'])(
    'every operation answers the same when compiled, over %s',
    async (transport) => {
      const [plain, fast] = [await twin(await newStore()), await twin(await newStore())];
      const sockets = new Map([plain, fast].map((api) => [api, api.socket()]));
      const leagues = new Map([
        [plain, await newLeague(plain)],
        [fast, await newLeague(fast)],
      ]);
      let fresh = 0;

      async function ask(api, query, given) {
        const variables = JSON.parse(JSON.stringify(given).replace(leagueId, leagues.get(api).id));
        if (transport === 'the socket' || query.startsWith('subscription')) {
          return sockets.get(api).first(query, variables);
        }
        const response = await api.send({ query, variables });
        return [response.status, await response.json()];
      }

      for (const [kind, fields] of Object.entries(CASES)) {
        expect(Object.keys(fields).sort()).toEqual(
          Object.keys(schema.getRootType(kind).getFields()).sort(),
        );
        for (const [name, cases] of Object.entries(fields)) {
          const query = operationOf(kind, name);
          expect(compiles(query, cases[0], fast), name).toBe(true);
          // Refused for want of credentials, if it would change anything.
          const warmUp = fast.as(undefined).socket();
          for (let runs = 0; runs < RUNS_BEFORE_COMPILING; runs++) {
            await warmUp.first(query, cases[0]);
          }
          if (kind !== 'subscription') {
            for (let runs = 0; runs < RUNS_BEFORE_COMPILING; runs++) {
              await fast.as(undefined).post(query, cases[0]);
            }
          }

          for (const variables of cases) {
            // A text that hasn't been seen is never compiled.
            const expected = await ask(plain, `${query} # ${transport} ${fresh++}`, variables);
            expect(
              alike(await ask(fast, query, variables)),
              `${name} ${JSON.stringify(variables)}`,
            ).toBe(alike(expected));
          }
        }
      }
    },
  );
});

test.each([
  'mutation { a: undo(lane: 1) { replayed } b: undo(lane: 2) { replayed } }',
  'query ($s: Scoring) { scoreNotation(notation: "X", rules: { scoring: $s }) { score } }',
  'mutation ($pin: Int = 1) { roll(lane: 1, standing: [$pin]) { replayed } }',
  'query ($skip: Boolean = true) { lanes { id @skip(if: $skip) } }',
  'query ($constructor: ID) { scoreboard(gameId: $constructor, lane: 1) { id } }',
  '{ ... { lanes { id } } }',
  '{ lanes { __proto__: id } }',
  `{ lanes { ${range(1, 200).map((at) => `a${at}: id`)} } }`,
])('%.70s is left to graphql-js', async (query) => {
  expect(compiles(query, {}, await serve())).toBe(false);
});

test('written-in arguments, fragments and a chosen operation answer the same when compiled', async () => {
  const contextValue = {
    centre: (await twin()).centre,
    caller: DESK,
    pause: () => undefined,
    pauseBetween: (items) => items,
  };
  const document = parse(`query Other { lanes { id } }
    query This { scoreNotation(notation: "9 7/", rules: { noTap: 9 }) { ...Marks frames { score } ... on Sheet { score } } }
    fragment Marks on Sheet { frames { marks } }`);
  const run = () =>
    runCompiled({
      document,
      operation: getOperationAST(document, 'This'),
      variableValues: {},
      contextValue,
    });
  const compiled = await range(1, RUNS_BEFORE_COMPILING).map(run).at(-1);
  expect(alike(compiled)).toBe(
    alike(await execute({ schema, document, operationName: 'This', contextValue })),
  );
});
