import type { Outcome } from '../centre/request.js';
import type { Command } from '../game/commands.js';
import { readLane } from '../game/lanes.js';
import { readCall } from '../rules/call.js';
import { checkLength } from '../rules/notation.js';
import { badInput, inRange, Refusal } from '../rules/refusal.js';
import { authorOf, needCaller, permitChange } from './access.js';
import {
  ifGiven,
  readAddress,
  readBowlerNumber,
  readChanges,
  readNewcomer,
  readNewcomers,
  readRequestId,
  readRules,
} from './arguments.js';
import type { Context } from './context.js';
import type { MutationResolvers, ResolversParentTypes } from './generated.js';
import { boardOf, laneView } from './views.js';

const MINUTES_IN_A_YEAR = 365 * 24 * 60;

interface Safeguards {
  readonly gameId?: string | null;
  readonly requestId?: string | null;
  readonly expectedVersion?: number | null;
}

export const mutations: Required<MutationResolvers> = {
  startGame(_, args, context) {
    const rules = readRules(args.rules);
    const bowlers = readNewcomers(args.bowlers, rules);
    const lane = ifGiven(args.lane, readLane) ?? null;
    return change(context, args, { type: 'startGame', lane, bowlers, rules });
  },

  roll: (_, args, context) =>
    change(context, args, {
      type: 'roll',
      address: readAddress(args),
      call: readCall(args),
      bowler: ifGiven(args.bowlerNumber, readBowlerNumber),
    }),

  undo: (_, args, context) => change(context, args, { type: 'undo', address: readAddress(args) }),

  correctFrame: (_, args, context) =>
    change(context, args, {
      type: 'correctFrame',
      address: readAddress(args),
      bowler: readBowlerNumber(args.bowlerNumber),
      frame: inRange('A frame’s number', args.frame, 1, 10),
      notation: checkLength(args.notation),
    }),

  addBowler: (_, args, context) =>
    change(context, args, {
      type: 'addBowler',
      address: readAddress(args),
      newcomer: readNewcomer(args.bowler),
    }),

  updateBowler: (_, args, context) =>
    change(context, args, {
      type: 'updateBowler',
      address: readAddress(args),
      bowler: readBowlerNumber(args.bowlerNumber),
      changes: readChanges(args),
    }),

  abandonGame: (_, args, context) =>
    change(context, args, { type: 'abandonGame', address: readAddress(args) }),

  nextGame: (_, args, context) =>
    change(context, args, { type: 'nextGame', address: readAddress(args) }),

  moveGame: (_, args, context) =>
    change(context, args, {
      type: 'moveGame',
      address: readAddress(args),
      to: readLane(args.toLane),
    }),

  async clearLane(_, args, context) {
    const lane = readLane(args.lane);
    const { game, replayed } = await submit(context, args, { type: 'clearLane', lane });
    return { lane: laneView(lane, game), replayed };
  },

  async createKey(_, args, context) {
    const address = readAddress(args);
    const minutes = inRange('expiresInMinutes', args.expiresInMinutes, 1, MINUTES_IN_A_YEAR);
    const scope = await context.centre.scopeOf(address);
    permitChange(needCaller(context), 'createKey', false);
    if (!context.keys) {
      throw new Refusal('FORBIDDEN', 'Keys need a desk token. Set PINFALL_TOKEN first.');
    }
    // A key holds whole seconds.
    const expiresAt = (Math.floor(Date.now() / 1000) + minutes * 60) * 1000;
    const key = await context.keys.make({ scope, readOnly: args.readOnly, expiresAt });
    return { key, expiresAt: new Date(expiresAt).toISOString() };
  },
};

async function change(
  context: Context,
  args: Safeguards,
  command: Command,
): Promise<ResolversParentTypes['GamePayload']> {
  const { game, change, replayed } = await submit(context, args, command);
  if (!game || !change) throw new Error(`${command.type} changed no game.`);
  return { scoreboard: boardOf(game), change, replayed };
}

function submit(context: Context, args: Safeguards, command: Command): Promise<Outcome> {
  const { gameId, expectedVersion = null } = args;
  if (expectedVersion !== null && gameId == null) {
    throw badInput('expectedVersion needs gameId, since a lane may have a new game by now.');
  }
  const requestId = ifGiven(args.requestId, readRequestId) ?? null;
  const author = authorOf(needCaller(context), command);
  return context.centre.submit({ command, requestId, expectedVersion, author });
}
