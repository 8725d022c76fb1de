import { badInput } from '../rules/refusal.js';
import type { Event } from './events.js';
import type { Game } from './game.js';

/** The game on each lane that has one. */
export type Lanes = ReadonlyMap<string, Game>;

/** A lane, and what is on it. */
export interface Lane {
  readonly id: string;
  readonly game: Game | null;
}

export function readLane(text: string): string {
  const name = text.trim();
  if (!/^[\w-]{1,32}$/.test(name)) {
    throw badInput('A lane’s name is 1 to 32 letters (a-z), digits, - or _, such as 7 or left.');
  }
  return name.toLowerCase().replace(/^0+(?=\d+$)/, '');
}

const collator = new Intl.Collator('en', { numeric: true });

/** The centre's own lanes and any other with a game on it, 2 before 10. */
export function listLanes(lanes: Lanes, own: Iterable<string>): Lane[] {
  const ids = [...new Set([...own, ...lanes.keys()])].sort(collator.compare);
  return ids.map((id) => ({ id, game: lanes.get(id) ?? null }));
}

export function laneNowOf(game: Game, lanes: Lanes): string | null {
  return game.lane !== null && lanes.get(game.lane)?.id === game.id ? game.lane : null;
}

/** Applies an event to the lanes, given the game that it led to, and returns those that changed. */
export function evolveLanes(lanes: Map<string, Game>, event: Event, game: Game | null): Lane[] {
  const changed = lanesChanged(lanes, event, game);
  for (const lane of changed) {
    if (lane.game) lanes.set(lane.id, lane.game);
    else lanes.delete(lane.id);
  }
  return changed;
}

function lanesChanged(lanes: Lanes, event: Event, game: Game | null): Lane[] {
  switch (event.type) {
    case 'LaneCleared':
      return lanes.has(event.lane) ? [{ id: event.lane, game: null }] : [];
    case 'GameStarted':
      return event.lane === null ? [] : [{ id: event.lane, game }];
    case 'GameMoved': {
      const left = event.from === null ? [] : [{ id: event.from, game: null }];
      return [...left, { id: event.to, game }];
    }
    default: {
      const id = game && laneNowOf(game, lanes);
      return id === null ? [] : [{ id, game }];
    }
  }
}
