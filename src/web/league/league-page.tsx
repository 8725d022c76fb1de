import './league-page.css';
import './schedule.css';
import './table.css';
// Last, since it overrides the others.
import './paper.css';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { LeaguePageDocument } from '../client/generated.js';
import { runsLeague, useRights } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { useSearch } from '../client/use-search.js';
import { NoLeague } from '../scoreboard/no-league.js';
import { useToday } from '../scoreboard/use-today.js';
import { ChangeList } from '../ui/change-list.js';
import { OfflineBanner } from '../ui/notices.js';
import { setTitle } from '../ui/show.js';
import { SignedIn } from '../ui/signed-in.js';
import { dayIn } from '../ui/text.js';
import { Bowlers } from './bowlers.js';
import { filtersIn, FilterMenu, FILTERS } from './filters.js';
import { weekReached, type League } from './league.js';
import { Recaps } from './recaps.js';
import { Schedule } from './schedule.js';
import { StandingsSheet } from './standings-sheet.js';

const VIEWS = [
  { view: '', title: 'Standings', menus: ['from', 'through'], View: StandingsSheet },
  { view: 'recaps', title: 'Recaps', menus: ['week', 'team'], View: Recaps },
  { view: 'bowlers', title: 'Bowlers', menus: ['through', 'team'], View: Bowlers },
  { view: 'schedule', title: 'Schedule', menus: ['team'], View: Schedule },
] as const;

export function LeaguePage({ id }: { id: string }): VNode {
  const live = useLive(LeaguePageDocument, { id }, (data) => data.leagueUpdated);
  const access = useRights(live);
  const league = live.refusal ? undefined : live.state;
  const linked = access?.actor === 'DESK' || access?.private === false;
  // The league is pushed again with every result, nearly always unchanged, and drawing its tables again is slow.
  const views = useMemo(
    () => league && <Views league={league} linked={linked} />,
    [JSON.stringify(league), linked],
  );
  useEffect(() => {
    if (league) setTitle(league.name);
  }, [league?.name]);

  return (
    <main class="league-page">
      <OfflineBanner live={live} />
      <div class="page">
        <header class="row">
          <h1 class="grow">
            <bdi>{league?.name ?? 'League'}</bdi>
          </h1>
          {league && <a href={`/league/${id}/tv`}>Lobby TV</a>}
          {league && runsLeague(access, id) && <a href={`/league/${id}/secretary`}>Secretary</a>}
          {linked && <a href="/">Desk</a>}
          {league && <button onClick={() => print()}>Print</button>}
          <SignedIn access={access} />
        </header>
        {views ?? <NoLeague live={live} />}
      </div>
      <ChangeList />
    </main>
  );
}

function Views({ league, linked }: { league: League; linked: boolean }): VNode {
  const [search, setSearch] = useSearch(['view', ...FILTERS]);
  const filters = filtersIn(search, league);
  const shown = VIEWS.find(({ view }) => view === search.view) ?? VIEWS[0];
  const offered: readonly string[] = shown.menus;
  const today = useToday();
  const asOf = weekReached(league, offered.includes('through') ? filters.through : null, today);

  function addressOf(view: string): string {
    const given = Object.entries({ ...search, view }).filter(([, value]) => value);
    return given.length > 0 ? `?${new URLSearchParams(given)}` : location.pathname;
  }

  return (
    <>
      <div class={`as-of ${shown.view}`}>
        <p class="quiet">
          <bdi class="on-paper">{league.name}</bdi> <span>{describeProgress(league, asOf)}</span>
        </p>
        {league.voided && <p class="refusal">This league was voided, and doesn’t count.</p>}
      </div>
      <nav aria-label="Views">
        {VIEWS.map((each) => (
          <a class="button" href={addressOf(each.view)} aria-current={each === shown && 'page'}>
            {each.title}
          </a>
        ))}
      </nav>
      <div class="fields" role="search">
        {shown.menus.map((filter) => (
          <FilterMenu
            league={league}
            filter={filter}
            chosen={filters[filter]}
            onChoose={(text) => setSearch({ [filter]: text })}
          />
        ))}
      </div>
      {/* The key makes a new view when a filter changes, so that old figures never show under the new heading. */}
      <shown.View
        key={JSON.stringify(filters)}
        league={league}
        filters={filters}
        today={today}
        linked={linked}
      />
    </>
  );
}

function describeProgress({ weeks, nights }: League, number: number): string {
  const week = weeks[number - 1];
  if (week) return `Week ${number} of ${weeks.length} · ${dayIn(week.date)}`;
  return nights[0] ? `The season starts on ${dayIn(nights[0].date)}` : '';
}
