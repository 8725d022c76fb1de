import './desk.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRights } from '../client/use-access.js';
import { useTick } from '../client/use-tick.js';
import { PastGameDialog } from '../forms/past-game-dialog.js';
import { useLanes } from '../forms/use-lanes.js';
import { ChangeList } from '../ui/change-list.js';
import { Notice, OfflineBanner, Waiting } from '../ui/notices.js';
import { SignIn } from '../ui/sign-in.js';
import { SignedIn } from '../ui/signed-in.js';
import { AddGamesDialog } from './add-games-dialog.js';
import { LaneCard } from './lane-card.js';
import { LaneDialog } from './lane-dialog.js';
import { LeaguesDialog } from './leagues-dialog.js';
import { CentreLinksDialog } from './links-dialog.js';
import { PastGames } from './past-games.js';
import { StartDialog } from './start-dialog.js';

const CLOCK_MS = 20_000;

export function Desk(): VNode {
  const [lanes, live] = useLanes();
  const access = useRights(live);
  const isDesk = access?.actor === 'DESK';
  const seesEveryone = isDesk || access?.actor === 'CENTRE_KEY';
  const [open, setOpen] = useState<
    { lane: string } | 'start' | 'add' | 'game' | 'leagues' | 'links'
  >();
  const close = (): void => setOpen(undefined);
  useTick(CLOCK_MS);
  const start = isDesk && (
    <button class="primary" onClick={() => setOpen('start')}>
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
          <SignedIn access={access} />
          {lanes && <button onClick={() => setOpen('leagues')}>Leagues</button>}
          {isDesk && <button onClick={() => setOpen('add')}>Add past games</button>}
          {isDesk && <button onClick={() => setOpen('game')}>Type in a game</button>}
          {isDesk && access.hasToken && (
            <button onClick={() => setOpen('links')}>Centre links</button>
          )}
          {lanes?.size !== 0 && start}
        </header>
        {!lanes || live.refusal ? (
          <Waiting live={live} />
        ) : (
          <>
            {lanes.size === 0 && (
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
            <ul class="lanes cards" aria-label="Lanes">
              {Array.from(lanes)
                .filter(([lane, game]) => !game || game.lane === lane)
                .map(([lane, game]) => (
                  <LaneCard
                    key={lane}
                    lane={lane}
                    game={game}
                    now={Date.now()}
                    onOpen={() => setOpen({ lane })}
                  />
                ))}
            </ul>
            {seesEveryone && (
              <PastGames
                // Past games reach no lane, so the list starts afresh.
                key={open === 'add' || open === 'game'}
                onLanes={Array.from(lanes.values()).filter((game) => !!game)}
                connection={live.connection}
              />
            )}
            {access && !seesEveryone && (
              <section class="panel row">
                <p class="grow">Past games are shown only to the desk.</p>
                <SignIn label="Sign in to see them" />
              </section>
            )}
            {typeof open === 'object' && (
              <LaneDialog lane={open.lane} lanes={lanes} access={access} onClose={close} />
            )}
            {open === 'add' && <AddGamesDialog onClose={close} />}
            {open === 'game' && <PastGameDialog onClose={close} />}
            {open === 'leagues' && <LeaguesDialog access={access} onClose={close} />}
            {open === 'links' && <CentreLinksDialog onClose={close} />}
            {open === 'start' && <StartDialog lanes={lanes} onClose={close} />}
          </>
        )}
      </div>
      <ChangeList />
    </main>
  );
}
