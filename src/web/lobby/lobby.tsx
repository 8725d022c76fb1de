import './lobby.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { tonight } from '../../league/tonight.js';
import { LobbyStandingsDocument } from '../client/generated.js';
import { useAccess } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { NoLeague } from '../scoreboard/no-league.js';
import { useToday } from '../scoreboard/use-today.js';
import { Fitted } from '../ui/fitted.js';
import { keepAwake } from '../ui/keep-awake.js';
import { OfflineBanner } from '../ui/notices.js';
import { SignedIn } from '../ui/signed-in.js';
import { Night } from './night.js';
import { Places } from './places.js';

export function Lobby({ id }: { id: string }): VNode {
  const live = useLive(LobbyStandingsDocument, { id }, (data) => data.leagueUpdated);
  const access = useAccess(live);
  useEffect(keepAwake, []);
  const league = live.refusal ? undefined : live.state;
  const today = useToday();
  const nights = tonight(league?.nights ?? [], today);
  return (
    <main class={live.offline ? 'lobby stale' : 'lobby'}>
      <header>
        <Fitted>
          <h1>
            <bdi>{league?.name ?? 'League'}</bdi>
            {league?.voided && <small> · Voided</small>}
          </h1>
        </Fitted>
        <SignedIn access={access} onlyShows />
        <OfflineBanner live={live} />
      </header>
      {league ? (
        <>
          <Night league={league} nights={nights} />
          <Places league={league} week={nights[0]?.week ?? 1} />
        </>
      ) : (
        <NoLeague live={live} />
      )}
    </main>
  );
}
