import type { Call } from '../rules/call.js';
import { playFrame, writeBall, type Ball } from '../rules/frame.js';
import type { Delivery } from '../rules/rack.js';
import { STANDARD } from '../rules/variant.js';
import type { BowlerChanges, GameChanges } from './events.js';
import type { Change } from './game.js';
import { describeLanes } from './lanes.js';

const ROLES = { BOWLER: 'a bowler', PACER: 'a pacer', BLIND: 'a blind', VACANT: 'a vacancy' };

/** One line for a person. It has no names, which can change. */
export function summarise({ event, before, undone, lanesBefore }: Change): string {
  const write = (frame: number, deliveries: readonly Delivery[]): string[] =>
    playFrame(frame, deliveries, before ?? STANDARD).balls.map(writeBall);
  const old = (frame: number): readonly Delivery[] => before?.card[frame - 1] ?? [];

  switch (event.type) {
    case 'GameStarted': {
      const where = event.lane === null ? '' : ` on ${describeLanes(event.lane, event.secondLane)}`;
      const who = event.bowlers.length === 1 ? '1 bowler' : `${event.bowlers.length} bowlers`;
      return `Game ${event.match?.game ?? event.gameNumber} started${where} with ${who}.`;
    }
    case 'BallRolled': {
      const mark = write(event.frame, [...old(event.frame), event.ball]).pop();
      return `Bowler ${event.bowler} rolled ${mark} in frame ${event.frame}.`;
    }
    case 'FrameCorrected': {
      const from = write(event.frame, old(event.frame)).join('');
      const to = write(event.frame, event.balls).join('') || 'nothing';
      return `Frame ${event.frame} of bowler ${event.bowler} corrected from ${from} to ${to}.`;
    }
    case 'WarmUpBall': {
      const where = event.lane ? ` on lane ${event.lane}` : '';
      return `Warm-up ball${where}${event.call ? `: ${describeCall(event.call)}` : ''}.`;
    }
    case 'Undone':
      return `Version ${event.version} taken back: ${undone && summarise(undone)}`;
    case 'BowlerAdded':
      return `Bowler ${event.entrant.number} joined.`;
    case 'BowlerUpdated':
      return `Bowler ${event.bowler} ${describe(event.changes)}.`;
    case 'GameMoved': {
      // Where it keeps a lane, the first alone would say that it hadn't moved.
      const second = lanesBefore?.includes(event.to) ? lanesBefore[1] : undefined;
      const from = event.from === null ? '' : ` from ${describeLanes(event.from, second)}`;
      return `Game moved${from} to ${describeLanes(event.to, event.toSecond)}.`;
    }
    case 'GameUpdated':
      return `Game ${describeGame(event.changes)}.`;
    case 'GameAbandoned':
      return 'Game abandoned.';
  }
}

/** No rack is kept in a warm-up, so a ball is told as it was reported. */
function describeCall(call: Call): string {
  if ('standing' in call) return `left ${call.standing.join('-') || 'no pins'} standing`;
  if ('mark' in call) return call.mark;
  return `${call.pins} ${call.pins === 1 ? 'pin' : 'pins'}${call.split ? ', a split' : ''}`;
}

function describe(changes: BowlerChanges): string {
  const { name, role, handicap, withdrawn, away, average, noTap, score, baker } = changes;
  const parts = [
    name !== undefined && 'was renamed',
    role !== undefined && `became ${ROLES[role]}`,
    baker && (baker.length > 0 ? `became a Baker side of ${baker.length}` : 'became one bowler'),
    average != null && `was given an average of ${average}`,
    handicap !== undefined && `was given a handicap of ${handicap}`,
    noTap !== undefined && (noTap ? `was given ${noTap}-pin no-tap` : 'bowls without no-tap'),
    score !== undefined && `was given a total of ${score}`,
    withdrawn !== undefined && (withdrawn ? 'withdrew' : 'is back in'),
    away !== undefined && (away ? 'is away' : 'is back'),
  ];
  return parts.filter(Boolean).join(' and ');
}

function describeGame({ date, tags, voided, warmUp }: GameChanges): string {
  const parts = [
    date !== undefined && `dated ${date}`,
    tags !== undefined && (tags.length > 0 ? 'tagged' : 'untagged'),
    voided !== undefined && (voided ? 'voided' : 'brought back'),
    warmUp !== undefined && (warmUp ? 'set to warm up' : 'set to score'),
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

/** The ball that a change rolled, if it rolled one. */
export function ballOf({ event, before }: Change): Ball | null {
  if (event.type !== 'BallRolled' || !before) return null;
  const deliveries = [...(before.card[event.frame - 1] ?? []), event.ball];
  return playFrame(event.frame, deliveries, before).balls[deliveries.length - 1] ?? null;
}
