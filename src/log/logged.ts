import { isBakerSide } from '../game/baker.js';
import { inProgress, scoreOf, statusOf, type Game } from '../game/game.js';
import type { Entry } from './entry.js';

/** An entry as a program outside sees it. One of a game's comes with that game, before and after. */
export interface Logged {
  readonly entry: Entry;
  readonly before?: Game | null;
  readonly after?: Game;
}

export function changesResult({ entry: { event }, before, after }: Logged): boolean {
  if (after) return resultOf(before) !== resultOf(after);
  return event.type === 'MatchErased' || (event.type === 'MatchEntered' && event.seriesId === null);
}

/** Who scored what, and whether it counts. Null until a game is over. */
function resultOf(game: Game | null | undefined): string | null {
  if (!game || inProgress(game)) return null;
  const lines = game.bowlers.map((bowler) => {
    const { name, handicap, role, withdrawn } = bowler;
    return [name, scoreOf(bowler), handicap, role, withdrawn, isBakerSide(bowler)];
  });
  return JSON.stringify([statusOf(game), game.voided, lines]);
}
