// A handler loads what a command needs, asks whether its author may, and returns every fact that follows.
import type { Fact } from '../../log/entry.js';
import type { Batch } from '../batch.js';
import type { OwnLanes } from '../own-lanes.js';
import { requestIdReused, unauthenticated, type Outcome, type Request } from '../request.js';
import { isRetryOf } from '../request-hash.js';
import { handleChange, handleNextGame, handleRecordGame, handleStartGame } from './game.js';
import { handleRevokeKeys } from './keys.js';
import { handleClearLane } from './lane.js';
import { handleCreateLeague, handleLeagueChange, handleStartMatch } from './league.js';
import { handleRename } from './rename.js';

/** The order of the checks is part of the API: credentials, replay, not found, forbidden, version, state, ball. */
export async function handle(request: Request, batch: Batch, ownLanes: OwnLanes): Promise<Outcome> {
  const { command, author } = request;
  if (author.keyGeneration < batch.generationOf(author.scope)) throw unauthenticated();
  const earlier = batch.earlier(request.requestId);
  // A true retry is answered even if its lane is no longer the centre's.
  if (earlier && isRetryOf(earlier, command)) {
    author.permitReplay(earlier.scope);
    return { replayed: true, entry: earlier };
  }
  ownLanes.needFor(command, batch.lanes);
  if (earlier) throw requestIdReused();
  return { replayed: false, step: batch.record(request, await factsOf(request, batch, ownLanes)) };
}

function factsOf(request: Request, batch: Batch, ownLanes: OwnLanes): Fact[] | Promise<Fact[]> {
  const { command, author } = request;
  switch (command.type) {
    case 'startGame':
      return handleStartGame(command, request, batch);
    case 'recordGame':
      return handleRecordGame(command, author);
    case 'nextGame':
      return handleNextGame(command, request, batch, ownLanes);
    case 'roll':
    case 'undo':
    case 'correctFrame':
    case 'addBowler':
    case 'updateBowler':
    case 'updateGame':
    case 'abandonGame':
    case 'moveGame':
      return handleChange(command, request, batch);
    case 'clearLane':
      return handleClearLane(command, request, batch);
    case 'createLeague':
      return handleCreateLeague(command, author);
    case 'updateLeague':
    case 'addTeam':
    case 'updateTeam':
    case 'updateMember':
    case 'carryIn':
    case 'updateSchedule':
    case 'updateWeek':
    case 'adjustStanding':
    case 'updateMatch':
    case 'setLineUp':
    case 'recordMatch':
    case 'forfeitMatch':
      return handleLeagueChange(command, request, batch);
    case 'startMatch':
      return handleStartMatch(command, author, batch, ownLanes);
    case 'renameBowler':
      return handleRename(command, author, batch);
    case 'cancelRequest':
      // Anyone who may change something may give up on their own change.
      author.permitReplay(author.scope);
      return [{ streamId: null, event: { type: 'RequestCancelled' } }];
    case 'revokeKeys':
      return handleRevokeKeys(command, author, batch);
  }
}
