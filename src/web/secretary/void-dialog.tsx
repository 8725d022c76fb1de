import type { VNode } from 'preact';
import { submit } from '../client/changes.js';
import { UpdateLeagueDocument } from '../client/generated.js';
import { Confirm } from '../ui/confirm.js';
import { isolated } from '../ui/text.js';
import type { LeagueProps } from './league.js';

/** `wasVoided` is as of opening, so that a change on another screen can't turn Void into Bring back under someone's finger. */
export function VoidDialog({
  league,
  wasVoided,
  onClose,
}: LeagueProps & { wasVoided: boolean }): VNode {
  const name = isolated(league.name);
  const variables = { leagueId: league.id, expectedVersion: league.version, voided: !wasVoided };
  const begun = league.weeks
    .flatMap(({ matches }) => matches)
    .filter(({ status }) => status !== 'SCHEDULED');
  return (
    <Confirm
      title={wasVoided ? `Bring ${name} back?` : `Void ${name}?`}
      action={wasVoided ? 'Bring it back' : 'Void league'}
      onConfirm={() =>
        submit(
          `${wasVoided ? 'Bringing back' : 'Voiding'} ${name}`,
          UpdateLeagueDocument,
          variables,
        )
      }
      onClose={onClose}
    >
      {wasVoided
        ? 'It will be on the list of leagues again, and its paper recaps will count in bowlers’ records.'
        : `It has ${league.teams.length} teams, and results in ${begun.length} of its matches. It will leave the list of leagues, and its paper recaps will leave bowlers’ records. Games on the lanes will still count there. Keep this page’s address if you may want it back.`}
    </Confirm>
  );
}
