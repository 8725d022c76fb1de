import type { VNode } from 'preact';
import { KeysDialog, YEAR_MINUTES } from '../forms/keys-dialog.js';
import { isolated } from '../ui/text.js';
import type { LeagueProps } from './league.js';

export function LinksDialog({ league: { id: leagueId, name }, onClose }: LeagueProps): VNode {
  const whose = isolated(name);
  const offers = [
    {
      name: 'Secretary',
      grants: 'Runs this league and its games, and nothing else',
      path: `/league/${leagueId}/secretary`,
      key: { leagueId, readOnly: false, minutes: YEAR_MINUTES },
    },
    {
      name: 'Lobby TV',
      grants: 'Shows this league, and can change nothing',
      path: `/league/${leagueId}/tv`,
      key: { leagueId, readOnly: true, minutes: YEAR_MINUTES },
    },
  ];
  const revocations = [
    { button: 'Revoke the league’s keys…', whose, also: 'on its TV too', of: { leagueId } },
  ];
  return <KeysDialog subject={whose} offers={offers} revocations={revocations} onClose={onClose} />;
}
