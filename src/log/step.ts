import { begin, evolve } from '../game/evolve.js';
import type { Game } from '../game/game.js';
import { freed, lanesChangedBy, type Lane, type Lanes } from '../game/lanes.js';
import { beginLeague, evolveLeague } from '../league/evolve.js';
import type { League } from '../league/league.js';
import type { Entry, KeysRevoked } from './entry.js';

/** An entry with all that it changed. Each kind of stream has a case here, and one in `stepOf`. */
export type Step = GameStep | LeagueStep | LaneStep | KeysStep;

export interface GameStep {
  readonly kind: 'game';
  readonly entry: Entry;
  readonly before: Game | null;
  readonly after: Game;
  readonly lanes: readonly Lane[];
}

export interface LeagueStep {
  readonly kind: 'league';
  readonly entry: Entry;
  readonly before: League | null;
  readonly after: League;
  readonly lanes: readonly [];
}

/** An entry that changes lanes alone, or nothing at all. */
interface LaneStep {
  readonly kind: 'lane';
  readonly entry: Entry;
  readonly lanes: readonly Lane[];
}

interface KeysStep {
  readonly kind: 'keys';
  readonly entry: Entry;
  readonly revoked: KeysRevoked;
  readonly lanes: readonly [];
}

/** What a stream's entries add up to. */
export type Stream = Game | League;

export function asGame(stream: Stream | null | undefined): Game | null {
  return stream?.kind === 'game' ? stream : null;
}

export function asLeague(stream: Stream | null | undefined): League | null {
  return stream?.kind === 'league' ? stream : null;
}

/** What an entry does, given its stream and the lanes before it. Throws for one that can't be. */
export function stepOf(entry: Entry, before: Stream | null, lanes: Lanes): Step {
  const { position, streamId, at, scope, event } = entry;
  needNextVersion(entry, before);
  const [game, league] = [asGame(before), asLeague(before)];
  const gameStep = (after: Game): Step => ({
    kind: 'game',
    entry,
    before: game,
    after,
    lanes: lanesChangedBy(after, lanes),
  });
  const leagueStep = (after: League): Step => ({
    kind: 'league',
    entry,
    before: league,
    after,
    lanes: [],
  });

  switch (event.type) {
    case 'GameStarted':
      if (streamId === null || before) throw misplaced(entry);
      return gameStep(begin(streamId, position, { at, scope, event }));
    case 'BallRolled':
    case 'FrameCorrected':
    case 'WarmUpBall':
    case 'Undone':
    case 'BowlerAdded':
    case 'BowlerUpdated':
    case 'GameMoved':
    case 'GameUpdated':
    case 'GameAbandoned':
      if (!game) throw misplaced(entry);
      return gameStep(evolve(game, { at, scope, event }));
    case 'LeagueCreated':
      if (streamId === null || before) throw misplaced(entry);
      return leagueStep(beginLeague(streamId, position, event));
    case 'LeagueUpdated':
    case 'TeamAdded':
    case 'TeamUpdated':
    case 'MemberUpdated':
    case 'SeasonCarriedIn':
    case 'ScheduleUpdated':
    case 'WeekUpdated':
    case 'PairingsFrozen':
    case 'MatchDated':
    case 'LineUpSet':
    case 'MatchEntered':
    case 'MatchErased':
    case 'MatchReopened':
    case 'ForfeitSet':
    case 'HandicapSet':
    case 'StandingAdjusted':
      if (!league) throw misplaced(entry);
      return leagueStep(evolveLeague(league, event, position));
    case 'LaneCleared':
      if (streamId !== null) throw misplaced(entry);
      return { kind: 'lane', entry, lanes: freed([event.lane], lanes) };
    case 'KeysRevoked':
      if (streamId !== null) throw misplaced(entry);
      return { kind: 'keys', entry, revoked: event, lanes: [] };
    case 'RequestCancelled':
    case 'BowlerRenamed':
      if (streamId !== null) throw misplaced(entry);
      return { kind: 'lane', entry, lanes: [] };
    default:
      // Skipping it could show a wrong score.
      throw new Error(`Event ${position} is unknown: ${JSON.stringify(event satisfies never)}.`);
  }
}

/** The stream as the step leaves it, if the step has one. */
export function streamAfter(step: Step): Stream | null {
  return 'after' in step ? step.after : null;
}

const NO_LANES: Lanes = new Map();

/** A stream after one more of its own entries. */
export function foldEntry(before: Stream | null, entry: Entry): Stream | null {
  return streamAfter(stepOf(entry, before, NO_LANES));
}

function needNextVersion({ position, streamId, version }: Entry, before: Stream | null): void {
  const expected = streamId === null ? null : (before?.version ?? 0) + 1;
  if (version === expected) return;
  throw new Error(
    `Event ${position} should be version ${expected} of ${streamId}, not ${version}.`,
  );
}

function misplaced({ position, streamId, version, event }: Entry): Error {
  return new Error(`Event ${position}, ${event.type}, can’t be version ${version} of ${streamId}.`);
}
