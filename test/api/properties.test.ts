// Random sequences of every mutation, legal or not, against a real server and a real file.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { named } from '../support/client.js';
import { BOARD, FRAME } from '../support/fields.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const lane = fc.integer({ min: 1, max: 3 });
const bowlerNumber = fc.integer({ min: 1, max: 3 });
const step = (weight, name, args = {}) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), args: fc.record(args), pick: fc.nat(3) }),
});

const anyStep = fc.oneof(
  step(14, 'roll', { mark: fc.constantFrom(...'XXXXX/-F379') }),
  step(3, 'roll', { standing: fc.subarray([2, 7, 10]), bowlerNumber: fc.option(bowlerNumber) }),
  step(2, 'undo'),
  step(4, 'correctFrame', {
    bowlerNumber,
    frame: fc.constantFrom(1, 1, 2, 3, 10),
    notation: fc.constantFrom('X', '7/', '(8)1', '8', '', 'X72', '99'),
  }),
  step(1, 'addBowler', { bowler: fc.constant({ name: 'Late' }) }),
  step(2, 'updateBowler', {
    bowlerNumber,
    withdrawn: fc.boolean(),
    name: fc.constantFrom('Al', null),
  }),
  step(1, 'abandonGame'),
  step(1, 'nextGame'),
  step(1, 'moveGame', { toLane: lane, toSecondLane: fc.option(lane, { freq: 2 }) }),
  step(1, 'clearLane', { lane }),
  step(1, 'startGame', {
    lane: fc.option(lane),
    secondLane: fc.option(lane, { freq: 2 }),
    bowlers: fc.constantFrom(named('Ann'), named('Ann', 'Bo')),
    rules: fc.constantFrom(null, { noTap: 8 }, { scoring: 'CURRENT_FRAME' }),
  }),
);

async function everything(api) {
  const each = [1, 2, 3].map((id) => `lane${id}: lane(id: ${id}) { id scoreboard { ${BOARD} } }`);
  const { games, ...lanes } = (
    await api.post(`{ games(first: 12) { nodes { gameId version status lanes } } ${each} }`)
  ).data;
  return { games: games.nodes, lanes: Object.values(lanes).filter((lane) => lane.scoreboard) };
}

const sheetsOf = ({ bowlers, turn, status }) => ({ bowlers, turn, status });

function checkLanes({ games, lanes }) {
  const held = ({ gameId }) =>
    lanes.filter(({ scoreboard }) => scoreboard.gameId === gameId).map(({ id }) => id);
  for (const game of games.filter(
    (each) => each.status === 'IN_PROGRESS' || held(each).length > 0,
  )) {
    expect(held(game)).toEqual(game.lanes.toSorted());
  }
}

function checkPatching(boards) {
  const frames = new Map();
  for (const board of boards.filter(Boolean)) {
    for (const frame of board.updatedFrames) frames.set(frame.id, frame);
    const whole = board.bowlers.flatMap((bowler) => bowler.frames);
    expect(whole.map(({ id }) => frames.get(id))).toEqual(whole);
  }
}

test(
  'whatever is asked, refusals change nothing, undo restores, patches add up and the store reopens',
  { timeout: 180_000 },
  async () => {
    const accepted = new Set();
    const steps = fc.array(anyStep, { minLength: 40, maxLength: 80 });
    const property = fc.asyncProperty(steps, async (steps) => {
      const db = scratch();
      const api = await serve({ db });
      await api.bowl(
        await api.start({ lane: 1, secondLane: steps.length % 2 ? 2 : null }),
        'X'.repeat(8),
      );
      const fields = `scoreboard { updatedFrames { ${FRAME} } bowlers { frames { ${FRAME} } } }`;
      const watcher = await api.watch({}, fields, 'laneUpdated');
      let state = await everything(api);

      for (const { name, args, pick } of steps) {
        const game = { gameId: (state.games[pick] ?? state.games[0]).gameId };
        const address = name === 'startGame' || name === 'clearLane' ? {} : game;
        const before = await api.board(game);
        const refusal = await api.mutate(name, { ...address, ...args }, 'replayed').then(
          () => null,
          (error) => error,
        );
        if (refusal) {
          expect(refusal.code).not.toBe('INTERNAL_SERVER_ERROR');
          expect(await everything(api)).toEqual(state);
          continue;
        }
        accepted.add(name);
        if (pick === 0 && (name === 'roll' || name === 'correctFrame')) {
          expect(sheetsOf((await api.mutate('undo', game)).scoreboard)).toEqual(sheetsOf(before));
        }
        state = await everything(api);
        checkLanes(state);
      }

      await api.stop();
      checkPatching(watcher.seen().map((lane) => lane.scoreboard));
      const reopened = await serve({ db });
      expect(await everything(reopened)).toEqual(state);
      await reopened.stop();
    });
    await fc.assert(property, { numRuns: 15 });
    expect(accepted.size).toBe(10);
  },
);
