import { useState } from 'preact/hooks';
import { whoThrows } from '../../game/baker.js';
import type { GameCommand } from '../../game/commands.js';
import { inProgress, type Game } from '../../game/game.js';
import { needsAnOfficial, needsAnOfficialInAMatch } from '../../game/officials.js';
import { ballOf } from '../../game/summary.js';
import { turnsOf } from '../../game/turn.js';
import { byTheRecap, lineOf } from '../../league/by-the-recap.js';
import { readCall, type CallInput } from '../../rules/call.js';
import { writeBall } from '../../rules/frame.js';
import { Refusal } from '../../rules/refusal.js';
import { outbox, post, submit, useChanges } from '../client/changes.js';
import {
  NextGameDocument,
  type NextGameMutationVariables,
  type TurnFragment,
} from '../client/generated.js';
import type { Board } from '../scoreboard/outcome.js';
import type { LeagueMatch } from '../scoreboard/use-match.js';
import { lanesIn, MARK_NAMES, nextGameNumber } from '../scoreboard/words.js';
import { expectChange, say } from '../ui/shield.js';
import { isolated } from '../ui/text.js';
import { boardFor } from './board.js';
import { gameAfter, withWaiting, type Replica } from './replica.js';
import { requestFor, type Asked } from './requests.js';

/** What the keypad's parts need in order to show a game and change it. */
export interface Scorer {
  /** The game with the changes that are waiting. */
  readonly board: Board;
  /** The game as the server has it. */
  readonly stored: Board;
  readonly match: LeagueMatch | undefined;
  /** The lane that the keys are for, and who is up there. */
  readonly lane: string | null;
  readonly turn: TurnFragment | undefined;
  readonly chooseLane: (lane: string) => void;
  /** Whether this is the desk or the league's secretary, who may do more than a guest. */
  readonly official: boolean;
  /** Whether to offer a change. The server checks again when it is made. */
  readonly may: (asked: Asked) => boolean;
  /** Makes a change, or throws the refusal that the server would give. */
  readonly change: (what: string, asked: Asked) => void;
  readonly bowl: (ball: CallInput) => void;
  /** What `undo` would take back, in words. */
  readonly toUndo: string | null;
  readonly undo: () => void;
  /** Returns the change's id. */
  readonly nextGame: (changes?: Partial<NextGameMutationVariables>) => string;
}

/** Makes changes to a game, each on top of those that are still waiting. */
export function useScorer(
  replica: Replica,
  match: LeagueMatch | undefined,
  ownLane: string,
  official: boolean,
): Scorer {
  const [chosen, chooseLane] = useState(ownLane);
  const { game } = withWaiting(replica, useChanges());
  const stored = boardFor(replica.game);

  const board = byTheRecap(game === replica.game ? stored : boardFor(game), match);
  const lane = board.lanes.includes(chosen) ? chosen : board.lane;
  // Each press reads the outbox afresh, since two can come before the page is drawn again.
  const latest = (): ReturnType<typeof withWaiting> => withWaiting(replica, outbox.changes);

  const addressed = (asked: Asked): GameCommand => ({ ...asked, address: { gameId: game.id } });

  function commandForReplica(asked: Asked): GameCommand {
    const command = addressed(asked);
    if (!game.match || command.type !== 'updateBowler' || !command.changes.role) return command;
    if (command.changes.role === 'BOWLER') return command;
    // On the server the league fills in an absentee's score. The replica has no league, so it takes the recap's.
    const bowler = board.bowlers.find(({ number }) => number === command.bowler);
    const score = (bowler && match && lineOf(bowler, board, match)?.absentScore) ?? 0;
    return { ...command, changes: { score, leagueScore: true, ...command.changes } };
  }

  function may(asked: Asked): boolean {
    const command = addressed(asked);
    const isGuarded =
      game.match && needsAnOfficialInAMatch(game, command, match?.status === 'COMPLETE');
    return official || !(isGuarded || needsAnOfficial(game, command));
  }

  function change(what: string | ((next: Game) => string), asked: Asked): void {
    const { game, lastWaiting } = latest();
    const command = commandForReplica(asked);
    const next = gameAfter(game, command);
    // The end of a game still raises the shield, since other buttons then appear where the keys were.
    if (inProgress(game) && inProgress(next)) expectChange();
    const words = typeof what === 'string' ? what : what(next);
    post({ what: words, ...requestFor(asked, game), command, restsOn: lastWaiting?.id });
  }

  function bowl(ball: CallInput): void {
    const { game } = latest();
    const turn = turnsOf(game).find((each) => each.lane === lane);
    if (game.warmUp) return say('The game is warming up, so that ball scores nothing.');
    if (!turn) return say('No one is up just now, so that wasn’t entered.');
    const { number } = turn.bowler;
    const name = whoThrows(turn.bowler, turn.frame);
    // A ball is sent by the game's id, which outlasts a move. On a pair it must name the bowler too, or it would go to the first lane.
    const bowler = game.secondLane ? number : undefined;
    const expected = { bowler: number, frame: turn.frame, ball: turn.ball };
    const what = (next: Game): string => describeBall(ballOf(next.lastChange), name, turn.frame);
    orSayWhy(() => change(what, { type: 'roll', call: readCall(ball), bowler, expected }));
  }

  function undo(): void {
    const { game, lastWaiting } = latest();
    if (!game.undoable) return say('There is nothing to take back.');
    // A change that hasn't been sent yet is cancelled, so that the log needs neither it nor its undo.
    if (lastWaiting?.state === 'waiting' && game.undoable.change.version === game.version) {
      expectChange();
      return outbox.cancel(lastWaiting.id);
    }
    change(`Undoing ${describeUndo(boardFor(game))}`, { type: 'undo' });
  }

  function nextGame(changes?: Partial<NextGameMutationVariables>): string {
    const { game, lastWaiting } = latest();
    const what = `Game ${nextGameNumber(board, match)} on ${lanesIn(board)}`;
    const variables = { ...changes, gameId: game.id, expectedVersion: game.version };
    return submit(what, NextGameDocument, variables, { restsOn: lastWaiting?.id });
  }

  return {
    board,
    stored: byTheRecap(stored, match),
    match,
    lane,
    turn: board.turns.find((each) => each.lane === lane),
    toUndo: describeUndo(board),
    chooseLane,
    official,
    may,
    change,
    bowl,
    undo,
    nextGame,
  };
}

/** Runs `act`, and shows any refusal as a toast. It is for a tap, which has no form to show one in. */
export function orSayWhy(act: () => void): void {
  try {
    act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.message);
  }
}

function describeBall(
  ball: { mark: string; split: boolean } | null,
  name: string,
  frame: number | null,
): string {
  return `${ball && (MARK_NAMES[ball.mark] ?? writeBall(ball))} for ${isolated(name)} in frame ${frame}`;
}

function describeUndo({ undoTarget, bowlers }: Board): string | null {
  if (!undoTarget) return null;
  const { ball, frame, bowlerNumber } = undoTarget;
  const bowler = bowlers.find(({ number }) => number === bowlerNumber);
  const name = bowler && frame ? whoThrows(bowler, frame) : '';
  if (ball) return describeBall(ball, name, frame);
  return frame ? `the correction of ${isolated(name)}’s frame ${frame}` : 'abandoning the game';
}
