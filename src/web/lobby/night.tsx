import type { VNode } from 'preact';
import { WatchWeekDocument, type LobbyLeagueFragment } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { Waiting } from '../ui/notices.js';
import { dayIn } from '../ui/text.js';
import { Match } from './match.js';
import { useTurning } from './use-turning.js';

const MATCHES_ON_A_PAGE = 4;

/** The matches of the current week, or else of the first. */
export function Night({ league }: { league: LobbyLeagueFragment }): VNode {
  const variables = { id: league.id, week: league.currentWeek ?? 1 };
  const live = useLive(WatchWeekDocument, variables, (data) => data.leagueUpdated.week);
  const week = live.state;
  const { pages, shown, label } = useTurning(week?.matches ?? [], MATCHES_ON_A_PAGE);
  const names = new Map(league.standings.map(({ team, name }) => [team, name]));
  return (
    <section class="night" style={{ '--rows': pages[0]?.length || 1 }}>
      {week ? (
        <h2>
          Week {week.number} · {dayIn(week.date)} <small>{label}</small>
        </h2>
      ) : (
        <Waiting live={live} />
      )}
      {/* The other pages keep following their games, so that each is right as it turns up. */}
      {pages.map((matches, at) => (
        <div hidden={at !== shown}>
          {matches.map((match) => (
            <Match match={match} names={names} />
          ))}
        </div>
      ))}
    </section>
  );
}
