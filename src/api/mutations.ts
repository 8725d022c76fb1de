import type { Outcome } from '../centre/request.js';
import type { Command } from '../game/commands.js';
import { readLane } from '../game/lanes.js';
import { readCall } from '../rules/call.js';
import { checkLength } from '../rules/notation.js';
import { badInput, inRange } from '../rules/refusal.js';
import {
  ifGiven,
  readAddress,
  readChanges,
  readNewcomer,
  readNewcomers,
  readRequestId,
  readRules,
} from './arguments.js';
import type { Context } from './context.js';
import type { MutationResolvers, ResolversParentTypes } from './generated.js';
import { boardOf, laneView } from './views.js';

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
      bowler: args.bowlerNumber ?? undefined,
    }),

  undo: (_, args, context) => change(context, args, { type: 'undo', address: readAddress(args) }),

  correctFrame: (_, args, context) =>
    change(context, args, {
      type: 'correctFrame',
      address: readAddress(args),
      bowler: args.bowlerNumber,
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
      bowler: args.bowlerNumber,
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

function submit({ centre, author }: Context, args: Safeguards, command: Command): Promise<Outcome> {
  const { gameId, expectedVersion = null } = args;
  if (expectedVersion !== null && gameId == null) {
    throw badInput('expectedVersion needs gameId, since a lane may have a new game by now.');
  }
  const requestId = ifGiven(args.requestId, readRequestId) ?? null;
  return centre.submit({ command, requestId, expectedVersion, author });
}
