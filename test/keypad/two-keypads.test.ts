// Two keypads on one game and a real server, with a network that loses, delays and repeats.
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { turnsOf } from '../../src/game/turn.js';
import { readCall } from '../../src/rules/call.js';
import { Refusal } from '../../src/rules/refusal.js';
import { WatchLaneDocument } from '../../src/web/client/generated.js';
import { isPending, Outbox } from '../../src/web/client/outbox.js';
import { Refused } from '../../src/web/client/refused.js';
import { storeIn } from '../../src/web/client/storage.js';
import { boardFor } from '../../src/web/keypad/board.js';
import { gameAfter, replicaAfter, withWaiting } from '../../src/web/keypad/replica.js';
import { requestFor } from '../../src/web/keypad/requests.js';
import { choose } from '../support/bowling.js';
import { named, valueOf } from '../support/client.js';
import { DOUBLES } from '../support/match.js';
import { serve } from '../support/server.js';

/** Mostly balls. Some are refused by the keypad itself, as a slip would be. */
function askedBy(game, n) {
  const { number: bowler, away, withdrawn, card } = choose(game.bowlers, n >> 4);
  const turn = choose(turnsOf(game), n >> 6);
  const others = [
    { type: 'undo' },
    { type: 'undo' },
    {
      type: 'correctFrame',
      bowler,
      frame: card.length || 1,
      notation: choose(['X', '7/'], n >> 8),
    },
    { type: 'updateBowler', bowler, changes: { away: !away } },
    { type: 'updateBowler', bowler, changes: { withdrawn: !withdrawn } },
    { type: 'addBowler', newcomer: { name: `Late ${n}`, team: game.bowlers[0].team } },
  ];
  if (others[n % 16] || !turn) return others[n % 16] ?? { type: 'undo' };
  return {
    type: 'roll',
    call: readCall({ pins: (n >> 8) % (turn.rack.pinsStanding + 1) }),
    bowler: game.secondLane ? turn.bowler.number : undefined,
    expected: { bowler: turn.bowler.number, frame: turn.frame, ball: turn.ball },
  };
}

const A_MISS = 15;

function keypadOn(api, gameId, name) {
  const store = storeIn(() => null);
  /** By id, the change that each was shown as when it was made. */
  const shown = new Map();
  const strays = [];
  let [outbox, replica, cursor, asking] = [];

  const send = (request, { signal, onRetry }) =>
    new Promise((resolve, reject) => {
      const own = (asking = { request, resolve, reject, onRetry });
      signal.addEventListener('abort', () => {
        if (asking !== own) return;
        strays.push(request);
        asking = undefined;
        reject(new Error('Stopped.'));
      });
    });
  const post = ({ query, variables }) => api.post(query, variables);

  const keypad = {
    shown,
    changes: () => outbox.changes,
    game: () => withWaiting(replica, outbox.changes).game,

    async hear(first = 500) {
      const fields = 'nodes { gameId at requestId data } pageInfo { endCursor }';
      const { nodes, pageInfo } = await api.query(
        'events',
        { gameId, after: cursor, first },
        fields,
      );
      replica = nodes.reduce(replicaAfter, replica);
      cursor = pageInfo.endCursor;
    },

    async reload() {
      if (asking) strays.push(asking.request);
      [asking, replica, cursor] = [];
      outbox = new Outbox(store, send);
      void outbox.sendAll();
      await keypad.hear();
    },

    press(n) {
      const { game, lastWaiting } = withWaiting(replica, outbox.changes);
      const asked = askedBy(game, n);
      const command = { ...asked, address: { gameId } };
      const id = `${gameId} ${name} ${shown.size}`;
      try {
        shown.set(id, gameAfter(game, command).lastChange);
      } catch (error) {
        if (error instanceof Refusal) return;
        throw error;
      }
      outbox.add({ id, what: id, ...requestFor(asked, game), command, restsOn: lastWaiting?.id });
      // With no word from the server, the screen goes on.
      expect(keypad.game().lastChange.event).toEqual(shown.get(id).event);
    },

    cancel: (n) => outbox.cancel(choose(outbox.changes.filter(isPending), n)?.id),

    async deliver() {
      const own = asking;
      if (!own) return;
      const { data, errors } = await post(own.request);
      asking = undefined;
      if (errors) own.reject(new Refused(errors[0]));
      else own.resolve(data);
    },

    async loseAnswer() {
      if (asking) await post(asking.request);
      asking?.onRetry?.();
    },

    delayRequest() {
      if (asking) strays.push(asking.request);
      asking?.onRetry?.();
    },

    deliverStray: () => strays.length > 0 && post(strays.shift()),

    async recover() {
      while (asking) await keypad.deliver().then(setImmediate);
    },

    async deliverStrays() {
      while (strays.length > 0) await keypad.deliverStray();
    },
  };
  return keypad;
}

const ACTS = {
  press: 12,
  deliver: 5,
  recover: 2,
  hear: 5,
  loseAnswer: 1,
  delayRequest: 1,
  deliverStray: 1,
  cancel: 1,
  reload: 1,
};
const anyStep = fc.record({
  // One keypad does most of the work, so that long runs land as well as clash.
  who: fc.constantFrom(0, 0, 0, 1),
  act: fc.oneof(
    ...Object.entries(ACTS).map(([act, weight]) => ({ arbitrary: fc.constant(act), weight })),
  ),
  n: fc.noBias(fc.nat(2 ** 16)),
});

test('two keypads with random outages end equal to the server, with each change stored once or listed', async () => {
  const api = await serve({ rateLimit: 1_000_000 });
  const endings = { entered: 0, refused: 0, cancelled: 0 };

  const property = fc.asyncProperty(
    fc.boolean(),
    fc.array(anyStep, { minLength: 50, maxLength: 70 }),
    async (onAPair, steps) => {
      await api.mutate('abandonGame', { lane: 7 }, 'replayed').catch(() => null);
      const party = onAPair ? { secondLane: 8, bowlers: DOUBLES } : { bowlers: named('Ann', 'Bo') };
      const { gameId } = await api.start({ lane: 7, ...party });
      const keypads = ['left', 'right'].map((name) => keypadOn(api, gameId, name));
      for (const keypad of keypads) await keypad.reload();

      for (const { who, act, n } of steps) {
        await keypads[who][act](act === 'hear' ? 1 + (n % 8) : n);
        await setImmediate();
      }
      for (const act of ['recover', 'deliverStrays', 'hear']) {
        for (const keypad of keypads) await keypad[act]();
      }

      const asQuery = String(WatchLaneDocument)
        .replace('subscription', 'query')
        .replace('scoreboardUpdated', 'scoreboard');
      const board = valueOf(await api.post(asQuery, { lane: 7 }));
      const log = (await api.query('events', { gameId }, 'nodes { requestId data }')).nodes;
      for (const keypad of keypads) {
        expect(boardFor(keypad.game())).toMatchObject(board);
        expect(keypad.changes().map(({ id }) => id)).toEqual([...keypad.shown.keys()]);
        const entered = keypad.changes().filter(({ state }) => state === 'entered');
        const stored = log.filter(({ requestId }) => keypad.shown.has(requestId));
        const ids = entered.map(({ id }) => id);
        expect(stored.map(({ requestId }) => requestId)).toEqual(ids);
        expect(entered.filter(({ restsOn }) => restsOn && !ids.includes(restsOn))).toEqual([]);

        for (const { requestId, data } of stored) {
          const { event, version } = keypad.shown.get(requestId);
          expect(data).toEqual(event);
          if (data.type !== 'BallRolled') expect(log[version - 1].requestId).toBe(requestId);
        }
        for (const { state, reason } of keypad.changes()) {
          endings[state]++;
          if (state === 'refused') expect(reason).toBeTruthy();
        }
      }
    },
  );
  await fc.assert(property, { numRuns: 20 });
  expect(Object.keys(endings)).toEqual(['entered', 'refused', 'cancelled']);
  expect(Math.min(...Object.values(endings))).toBeGreaterThan(0);
});

test('a ball that is listed as refused stays out, though its first try turns up when its turn is back', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: named('Ann') });
  const keypad = keypadOn(api, game.gameId, 'left');
  await keypad.reload();
  keypad.press(A_MISS);
  keypad.delayRequest();
  await api.bowl(game, '9');
  await keypad.recover();
  expect(keypad.changes()).toMatchObject([{ state: 'refused' }]);

  await api.mutate('undo', game);
  await keypad.deliverStrays();
  expect((await api.board(game)).bowlers[0].notation).toBe('');
});
