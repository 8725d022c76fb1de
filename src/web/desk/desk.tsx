import './desk.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LanesDocument, WatchLanesDocument, type GlanceFragment } from '../client/generated.js';
import { keepToken } from '../client/credentials.js';
import { useAccess } from '../client/use-access.js';
import { useLive, type Live } from '../client/use-live.js';
import { useQuery } from '../client/use-query.js';
import { Dialog } from '../parts/dialog.js';
import { Notice, OfflineBanner, Waiting } from '../parts/notices.js';
import { SignIn } from '../parts/sign-in.js';
import { StartForm } from '../parts/start-form.js';
import { LaneCard } from './lane-card.js';
import { PastGames } from './past-games.js';

type Lanes = ReadonlyMap<string, GlanceFragment | null>;

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Undefined until it is known whether there are any. */
function useLanes(): [Lanes | undefined, Live<unknown>] {
  const live = useLive(WatchLanesDocument, {}, ({ laneUpdated }, lanes?: Lanes): Lanes =>
    new Map(lanes).set(laneUpdated.id, laneUpdated.scoreboard),
  );
  // A centre with no lanes sends nothing, which only a query can tell from a slow start.
  const { data } = useQuery(LanesDocument, {}, [live.connection]);
  return [!live.current && data?.lanes.length === 0 ? new Map() : live.state, live];
}

export function Desk(): VNode {
  const [lanes, live] = useLanes();
  const access = useAccess(live);
  const isDesk = access?.actor === 'DESK';
  const [starting, setStarting] = useState(false);
  const ids = [...(lanes?.keys() ?? [])].sort(byName);
  const games = ids.map((id) => lanes?.get(id));
  const start = isDesk && (
    <button class="primary" onClick={() => setStarting(true)}>
      Start a game
    </button>
  );

  return (
    <main class="desk">
      <OfflineBanner live={live} />
      <div class="page">
        <header class="row">
          <h1 class="grow">Pinfall desk</h1>
          <a href="/graphql">GraphiQL</a>
          {access && !isDesk && <SignIn />}
          {isDesk && access.hasToken && <button onClick={() => keepToken(null)}>Sign out</button>}
          {ids.length > 0 && start}
        </header>
        {!lanes || live.refusal ? (
          <Waiting live={live} />
        ) : (
          <>
            {ids.length === 0 && (
              <Notice title="No one is bowling yet">
                <p>
                  {isDesk ? 'Start' : 'Sign in and start'} a game, then open its display on a TV and
                  its keypad on a phone.
                </p>
                {start}
                <p>
                  Or bowl through the API, with <a href="/graphql">the tour in GraphiQL</a>.
                </p>
              </Notice>
            )}
            <section class="lanes" aria-label="Lanes">
              {ids.map((id, index) => (
                <LaneCard key={id} lane={id} game={games[index] ?? null} access={access} />
              ))}
            </section>
            <PastGames onLanes={games.filter((game) => !!game)} connection={live.connection} />
          </>
        )}
      </div>
      {starting && (
        <Dialog title="Start a game" onClose={() => setStarting(false)}>
          <StartForm onDone={() => setStarting(false)} />
        </Dialog>
      )}
    </main>
  );
}
