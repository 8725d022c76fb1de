import { playFrame, writeBall } from '../rules/frame.js';
import type { Delivery } from '../rules/rack.js';
import { STANDARD } from '../rules/variant.js';
import type { BowlerChanges } from './events.js';
import type { Change } from './game.js';

/** One line for a person. It has no names, which can change. */
export function summarise({ event, before, undone }: Change): string {
  const write = (frame: number, deliveries: readonly Delivery[]): string[] =>
    playFrame(frame, deliveries, before ?? STANDARD).balls.map(writeBall);
  const old = (frame: number): readonly Delivery[] => before?.card[frame - 1] ?? [];

  switch (event.type) {
    case 'GameStarted': {
      const where = event.lane === null ? '' : ` on lane ${event.lane}`;
      const who = event.bowlers.length === 1 ? '1 bowler' : `${event.bowlers.length} bowlers`;
      return `Game ${event.gameNumber} started${where} with ${who}.`;
    }
    case 'BallRolled': {
      const mark = write(event.frame, [...old(event.frame), event.ball]).at(-1);
      return `Bowler ${event.bowler} rolled ${mark} in frame ${event.frame}.`;
    }
    case 'FrameCorrected': {
      const from = write(event.frame, old(event.frame)).join('');
      const to = write(event.frame, event.balls).join('') || 'nothing';
      return `Frame ${event.frame} of bowler ${event.bowler} corrected from ${from} to ${to}.`;
    }
    case 'Undone':
      return `Version ${event.version} taken back: ${undone && summarise(undone)}`;
    case 'BowlerAdded':
      return `Bowler ${event.entrant.number} joined.`;
    case 'BowlerUpdated':
      return `Bowler ${event.bowler} ${describe(event.changes)}.`;
    case 'GameMoved':
      return `Game moved${event.from === null ? '' : ` from lane ${event.from}`} to lane ${event.to}.`;
    case 'GameAbandoned':
      return 'Game abandoned.';
  }
}

function describe({ name, handicap, withdrawn }: BowlerChanges): string {
  const parts = [
    name !== undefined && 'was renamed',
    handicap !== undefined && `was given a handicap of ${handicap}`,
    withdrawn !== undefined && (withdrawn ? 'withdrew' : 'is back in'),
  ];
  return parts.filter(Boolean).join(' and ');
}

/** The bowler and frame that a change concerns. An undo concerns what it took back. */
export function subjectOf(change: Change): { bowler: number | null; frame: number | null } {
  const { event } = change.undone ?? change;
  if (event.type === 'BowlerAdded') return { bowler: event.entrant.number, frame: null };
  return {
    bowler: 'bowler' in event ? event.bowler : null,
    frame: 'frame' in event ? event.frame : null,
  };
}
