import { outbox, submit } from '../client/changes.js';
import { StartMatchDocument } from '../client/generated.js';
import { isPending, type Change } from '../client/outbox.js';
import { lanesIn } from '../scoreboard/words.js';
import { addressOf, matchName, type Match, type Night } from './night.js';

/** The latest try at starting a match that is still on the page's list. */
function startOf(night: Night, match: Match): Change | undefined {
  const address = addressOf(night, match);
  return outbox.changes
    .filter(({ query, variables }) => {
      const { leagueId, week, team } = variables as typeof address;
      const isIts = leagueId === address.leagueId && week === address.week && team === address.team;
      return isIts && query === StartMatchDocument.toString();
    })
    .pop();
}

/** Its answer can come before the league's news of it does. */
export function isStarting(night: Night, match: Match): boolean {
  const start = startOf(night, match);
  return start !== undefined && (isPending(start) || start.state === 'entered');
}

/** Starts a match with its line-ups, or resumes one that has begun. Returns the change's id. */
export function startMatch(night: Night, match: Match, lanes = match.lanes, warmUp = true): string {
  const isNew = match.status === 'SCHEDULED';

  outbox.dismiss(startOf(night, match)?.id ?? '');
  return submit(
    `${isNew ? 'Starting' : 'Resuming'} ${matchName(night, match)} on ${lanesIn({ lanes })}`,
    StartMatchDocument,
    { ...addressOf(night, match), lanes, warmUp },
  );
}
