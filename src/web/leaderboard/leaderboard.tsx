import './leaderboard.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAX_PLACINGS } from '../../game/leaderboard.js';
import { WatchLeaderboardDocument } from '../client/generated.js';
import { useAccess } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { useSearch } from '../client/use-search.js';
import { useToday } from '../scoreboard/use-today.js';
import { Menu, Tick } from '../ui/fields.js';
import { Fitted } from '../ui/fitted.js';
import { keepAwake } from '../ui/keep-awake.js';
import { Notice, OfflineBanner, Waiting } from '../ui/notices.js';
import { setTitle } from '../ui/show.js';
import { SignedIn } from '../ui/signed-in.js';
import { dayIn, isolated } from '../ui/text.js';
import { Placings } from './placings.js';

const RANKINGS = [
  ['', 'Total'],
  ['high-game', 'High game'],
] as const;

/** The address says which games it ranks. With none named, they are today's. */
export function Leaderboard(): VNode {
  const [search, setSearch] = useSearch(['tag', 'from', 'to', 'by', 'scratch']);
  const today = useToday();
  const tag = search.tag.trim();
  const { from, to } = tag || search.from || search.to ? search : { from: today, to: today };
  const by = search.by === 'high-game' ? 'HIGH_GAME' : 'TOTAL';
  const handicap = !search.scratch;
  const live = useLive(
    WatchLeaderboardDocument,
    { tag: tag || null, from: from || null, to: to || null, by, handicap, first: MAX_PLACINGS },
    // The heading comes with the scores, so that it never stands over those of another ranking.
    (data) => ({ placings: data.leaderboardUpdated, heading: headingFor(by, handicap) }),
  );
  const access = useAccess(live);
  const contest = [isolated(tag), describeDays(from, to)].filter(Boolean).join(' · ');
  const title = live.refusal ? 'Leaderboard' : contest;
  useEffect(() => setTitle(title), [title]);
  useEffect(keepAwake, []);
  const shown = live.refusal ? undefined : live.state;

  return (
    <main class={live.offline ? 'leaderboard stale' : 'leaderboard'}>
      <header>
        <Fitted>
          <h1>{title}</h1>
        </Fitted>
        <div class="row ranking">
          <Menu
            label="Rank by"
            chosen={search.by}
            options={RANKINGS}
            onChange={(by) => setSearch({ by })}
          />
          <Tick
            label="With handicap"
            usual={handicap}
            onChange={(on) => setSearch({ scratch: on ? '' : 'yes' })}
          />
        </div>
        <SignedIn access={access} onlyShows={!!tag} />
        <OfflineBanner live={live} />
      </header>
      {!shown && <Waiting live={live} />}
      {shown?.placings.length === 0 && (
        <Notice title="No scores yet">
          <p>Bowlers with names appear here as their games end.</p>
        </Notice>
      )}
      {!!shown?.placings.length && <Placings {...shown} />}
    </main>
  );
}

function headingFor(by: string, handicap: boolean): string {
  return `${by === 'TOTAL' ? 'Total' : 'High game'}${handicap ? ' with\u00A0hcp' : ''}`;
}

function describeDays(from: string, to: string): string {
  if (from && to) return from === to ? dayIn(from) : `${dayIn(from)} to ${dayIn(to)}`;
  if (from) return `Since ${dayIn(from)}`;
  return to && `Until ${dayIn(to)}`;
}
