import { outbox, submit } from '../client/changes.js';
import { StartMatchDocument } from '../client/generated.js';
import { isPending, type Change } from '../client/outbox.js';
import { lanesIn } from '../scoreboard/words.js';
import { addressOf, type Match, type Week } from './league.js';
import { matchName } from './words.js';

/** The latest try at starting a match that is still on the page's list. */
function latestStart(week: Week, match: Match): Change | undefined {
  const address = addressOf(week, match);
  return outbox.changes
    .filter(({ query, variables }) => {
      const sent = variables as typeof address;
      const isThisMatch =
        sent.leagueId === address.leagueId &&
        sent.week === address.week &&
        sent.team === address.team;
      return isThisMatch && query === StartMatchDocument.toString();
    })
    .pop();
}

/** True even once the start is entered, since the mutation's answer can come before the league's update does. */
export function isStarting(week: Week, match: Match): boolean {
  const start = latestStart(week, match);
  return start !== undefined && (isPending(start) || start.state === 'entered');
}

/** Starts a match with its line-ups, or resumes one that has begun. Returns the change's id. */
export function startMatch(week: Week, match: Match, lanes = match.lanes, warmUp = true): string {
  const isNew = match.status === 'SCHEDULED';
  // An earlier try's refusal is out of date now.
  outbox.dismiss(latestStart(week, match)?.id ?? '');
  return submit(
    `${isNew ? 'Starting' : 'Resuming'} ${matchName(week, match)} on ${lanesIn({ lanes })}`,
    StartMatchDocument,
    { ...addressOf(week, match), lanes, warmUp },
  );
}
