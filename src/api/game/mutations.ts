import type { Command } from '../../centre/request.js';
import { readDate } from '../../game/date.js';
import { readLane } from '../../game/lanes.js';
import { boardOf } from '../../game/views.js';
import type { Entry } from '../../log/entry.js';
import { readCall } from '../../rules/call.js';
import { inRange } from '../../rules/refusal.js';
import { mayRead, type Changers } from '../access.js';
import { ifGiven, readAddress } from '../arguments.js';
import type { Context } from '../context.js';
import type { MutationField, Mutations } from '../fields.js';
import type { ResolversTypes } from '../generated.js';
import { submit, type Safeguards } from '../submit.js';
import {
  readBowlerNumber,
  readChanges,
  readCorrection,
  readDestination,
  readGameChanges,
  readHandicaps,
  readNewcomer,
  readNewGame,
  readOrder,
  readPartner,
  readRules,
} from './arguments.js';
import { laneView } from './views.js';

type GamePayload = ResolversTypes['GamePayload'];

export const gameMutations = {
  startGame: changingAGame('its keys', (args) => {
    const lane = ifGiven(args.lane, readLane) ?? null;
    return {
      type: 'startGame',
      lane,
      secondLane: readPartner(lane, args.secondLane),
      warmUp: args.warmUp || undefined,
      ...readNewGame(args),
    };
  }),

  recordGame: changingAGame('the desk', (args) => ({
    type: 'recordGame',
    date: readDate(args.date),
    ...readNewGame(args),
  })),

  updateGame: changingAGame('its keys', (args) => ({
    type: 'updateGame',
    address: readAddress(args),
    changes: readGameChanges(args),
  })),

  roll: changingAGame('its keys', (args) => ({
    type: 'roll',
    address: readAddress(args),
    call: readCall(args),
    bowler: ifGiven(args.bowlerNumber, readBowlerNumber),
    expected: ifGiven(args.expectedTurn, ({ bowlerNumber, frame, ball }) => ({
      bowler: bowlerNumber,
      frame,
      ball,
    })),
  })),

  undo: changingAGame('its keys', (args) => ({ type: 'undo', address: readAddress(args) })),

  correctFrame: changingAGame('its keys', (args) => ({
    type: 'correctFrame',
    address: readAddress(args),
    bowler: readBowlerNumber(args.bowlerNumber),
    frame: inRange('A frame’s number', args.frame, 1, 10),
    ...readCorrection(args),
  })),

  addBowler: changingAGame('its keys', (args) => ({
    type: 'addBowler',
    address: readAddress(args),
    newcomer: readNewcomer(args.bowler),
    bowler: ifGiven(args.bowlerNumber, readBowlerNumber),
  })),

  updateBowler: changingAGame('its keys', (args) => ({
    type: 'updateBowler',
    address: readAddress(args),
    bowler: readBowlerNumber(args.bowlerNumber),
    changes: readChanges(args),
  })),

  abandonGame: changingAGame('its keys', (args) => ({
    type: 'abandonGame',
    address: readAddress(args),
  })),

  nextGame: changingAGame('its keys', (args) => ({
    type: 'nextGame',
    address: readAddress(args),
    bowlers: ifGiven(args.bowlerNumbers, readOrder),
    handicaps: readHandicaps(args),
    rules: ifGiven(args.rules, readRules),
    ...readDestination(args),
  })),

  moveGame: changingAGame('its keys', (args) => ({
    type: 'moveGame',
    address: readAddress(args),
    to: readLane(args.toLane),
    toSecond: readPartner(readLane(args.toLane), args.toSecondLane),
  })),

  clearLane: {
    changers: 'the desk',
    async resolve(args, context, author) {
      const lane = readLane(args.lane);
      const { replayed } = await submit({ type: 'clearLane', lane }, args, context, author);
      const game = replayed ? await context.lookUps.game({ lane }) : null;
      return { lane: laneView(lane, game), replayed };
    },
  },

  cancelRequest: {
    changers: 'its keys',
    resolve: (args, context, author) => submit({ type: 'cancelRequest' }, args, context, author),
  },
} satisfies Partial<Mutations>;

/** A mutation that makes one command, and answers with the game. */
export function changingAGame<Args extends Safeguards>(
  changers: Changers,
  commandFor: (args: Args) => Command,
): MutationField<Args, GamePayload> {
  return {
    changers,
    async resolve(args, context, author) {
      const outcome = await submit(commandFor(args), args, context, author);
      if (outcome.replayed) return replayOf(outcome.entry, context);
      if (outcome.step.kind !== 'game') throw new Error('The command changed no game.');
      const game = outcome.step.after;
      return { scoreboard: boardOf(game), change: game.lastChange, replayed: false };
    },
  };
}

async function replayOf({ streamId, version }: Entry, context: Context): Promise<GamePayload> {
  const game = await context.lookUps.needGame({ gameId: streamId ?? '' });
  const then = (await context.lookUps.gameAt(game.id, version ?? 0)) ?? game;
  // A lane's key may no longer read a game that has left the lane, but it must learn that its ball counted.
  const shown = mayRead({ game, lanes: context.centre.occupied }, context) ? game : then;
  return { scoreboard: boardOf(shown), change: then.lastChange, replayed: true };
}
