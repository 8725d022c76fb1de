import { allChanges, dismiss, isPending, submit, type Change } from '../client/changes.js';
import { StartMatchDocument } from '../client/generated.js';
import { lanesIn } from '../scoreboard/words.js';
import { keepLineUp, waitingRows } from './line-ups.js';
import { addressOf, matchName, type Match, type Night } from './night.js';
import { linesOf } from './rows.js';

function chainOf(night: Night, match: Match): string {
  return `start ${Object.values(addressOf(night, match)).join(' ')}`;
}

/** The latest try at starting a match that is still on the page's list. */
export function startOf(night: Night, match: Match): Change | undefined {
  return allChanges()
    .filter(({ chain }) => chain === chainOf(night, match))
    .pop();
}

/** Its answer can come before the league's news of it does. */
export function isStarting(night: Night, match: Match): boolean {
  const start = startOf(night, match);
  return start !== undefined && (isPending(start) || start.state === 'entered');
}

/** Starts a match with the line-up that is waiting, or resumes one that has begun. Returns the change's id. */
export function startMatch(night: Night, match: Match, lanes = match.lanes, warmUp = true): string {
  const isNew = match.status === 'SCHEDULED';
  const lines = isNew ? linesOf(waitingRows(night, match)) : null;
  dismiss(startOf(night, match)?.id ?? '');
  return submit(
    `${isNew ? 'Starting' : 'Resuming'} ${matchName(night, match)} on ${lanesIn({ lanes })}`,
    StartMatchDocument,
    { ...addressOf(night, match), lines, lanes, warmUp },
    { chain: chainOf(night, match), onEntered: () => isNew && keepLineUp(night, match, []) },
  );
}
