import './secretary.css';
import type { VNode } from 'preact';
import {
  SecretaryWatchFiguresDocument,
  SecretaryWatchLeagueDocument,
} from '../client/generated.js';
import { runsLeague, useRights, type Access } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { ChangeList } from '../ui/change-list.js';
import { OfflineBanner, Refusal, Waiting } from '../ui/notices.js';
import { SignedIn } from '../ui/signed-in.js';
import { LeaguePanel } from './league-panel.js';
import type { League } from './league.js';
import { useWeekNumber } from './use-week-number.js';
import { WeekPanel } from './week-panel.js';

export function Secretary({ id }: { id: string }): VNode {
  const live = useLive(SecretaryWatchLeagueDocument, { id }, (data) => data.leagueUpdated);
  const figures = useLive(SecretaryWatchFiguresDocument, { id }, (data) => data.leagueUpdated);
  const access = useRights(live);
  const league = live.state && figures.state && { ...live.state, ...figures.state };
  return (
    <main class="secretary">
      <OfflineBanner live={live} />
      <div class="page">
        <header class="row">
          <h1 class="grow">
            <bdi>{league?.name ?? 'Secretary'}</bdi>
          </h1>
          {league && <a href={`/league/${id}`}>Standings</a>}
          {league && <a href={`/league/${id}/tv`}>TV</a>}
          {access?.actor === 'DESK' && <a href="/">Desk</a>}
          <SignedIn access={access} />
        </header>
        {league && <Refusal text={live.refusal?.message} />}
        {league ? (
          <Season league={league} access={access} />
        ) : (
          <Waiting live={live.state ? figures : live} />
        )}
      </div>
      <ChangeList />
    </main>
  );
}

function Season({ league, access }: { league: League; access?: Access }): VNode {
  const [week, showWeek] = useWeekNumber(league);
  const isDesk = access?.actor === 'DESK';
  const isOfficial = runsLeague(access, league.id);
  const canChange = isOfficial && !league.voided;
  return (
    <>
      {league.voided && (
        <Refusal text="This league is voided, and can’t be changed until the desk brings it back." />
      )}
      {access && !isOfficial && (
        <p class="quiet">
          Only the desk, or this league’s secretary by their link, can make changes.
        </p>
      )}
      <WeekPanel league={league} week={week} canChange={canChange} onShowWeek={showWeek} />
      <LeaguePanel
        league={league}
        week={week}
        canChange={canChange}
        isDesk={isDesk}
        canMakeKeys={isDesk && access.hasToken}
      />
    </>
  );
}
