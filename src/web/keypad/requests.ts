import type { GameCommand } from '../../game/commands.js';
import type { Game } from '../../game/game.js';
import type { Draft } from '../client/outbox.js';
import type { Operation } from '../client/request.js';
import * as api from '../client/generated.js';

type Unaddressed<Command> = Command extends unknown ? Omit<Command, 'address'> : never;

/** What a keypad can ask of its game. */
export type Asked = Unaddressed<Exclude<GameCommand, { type: 'moveGame' }>>;

type Request = Pick<Draft, 'query' | 'variables'>;

function mutation<Variables extends object>(
  operation: Operation<unknown, Variables>,
  variables: Variables,
): Request {
  return { query: operation.toString(), variables };
}

/** The mutation for a command. A ball names its turn, and any other change the version that was on screen. */
export function requestFor(asked: Asked, { id: gameId, version }: Game): Request {
  const seen = { gameId, expectedVersion: version };
  switch (asked.type) {
    case 'roll': {
      const { bowler = 0, frame = 0, ball = 0 } = asked.expected ?? {};
      const expectedTurn = { bowlerNumber: bowler, frame, ball };
      return mutation(api.RollDocument, {
        gameId,
        bowlerNumber: asked.bowler,
        ...asked.call,
        expectedTurn,
      });
    }
    case 'undo':
      return mutation(api.UndoDocument, seen);
    case 'correctFrame': {
      const notation = 'notation' in asked ? asked.notation : '';
      return mutation(api.CorrectFrameDocument, {
        ...seen,
        bowlerNumber: asked.bowler,
        frame: asked.frame,
        notation,
      });
    }
    case 'addBowler':
      return mutation(api.AddBowlerDocument, {
        ...seen,
        bowler: asked.newcomer,
        bowlerNumber: asked.bowler,
      });
    case 'updateBowler': {
      const noTap = asked.changes.noTap === null ? 10 : asked.changes.noTap;
      return mutation(api.UpdateBowlerDocument, {
        ...seen,
        bowlerNumber: asked.bowler,
        ...asked.changes,
        noTap,
      });
    }
    case 'updateGame':
      return mutation(api.UpdateGameDocument, { ...seen, ...asked.changes });
    case 'abandonGame':
      return mutation(api.AbandonGameDocument, seen);
  }
}
