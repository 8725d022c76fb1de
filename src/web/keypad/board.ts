import {
  boardFields,
  bowlerFields,
  changeFields,
  readFields,
  teamFields,
} from '../../game/board.js';
import type { Game } from '../../game/game.js';
import { boardOf, type BowlerView } from '../../game/views.js';
import type { BoardFragment, BowlerFragment } from '../client/generated.js';

/** What the API would answer for this game, from its own resolvers. */
export function boardFor(game: Game): BoardFragment {
  const board = readFields(boardFields, boardOf(game));
  const bowlerFor = (view: BowlerView): BowlerFragment => ({
    ...view,
    ...readFields(bowlerFields, view),
  });
  const turns = board.turns.map((turn) => ({ ...turn, bowler: bowlerFor(turn.bowler) }));
  const { handicap } = board.rules;
  return {
    ...board,
    rules: { ...board.rules, handicap: handicap && { max: null, negative: false, ...handicap } },
    bowlers: board.bowlers.map(bowlerFor),
    teams: board.teams.map((view) => ({ ...view, ...readFields(teamFields, view) })),
    turns,
    turn: turns[0] ?? null,
    lastChange: readFields(changeFields, board.lastChange),
    undoTarget: board.undoTarget && readFields(changeFields, board.undoTarget),
  };
}
