import './look.css';
import { render, type VNode } from 'preact';
import { BowlerPage } from './bowler/bowler-page.js';
import { Desk } from './desk/desk.js';
import { Display } from './display/display.js';
import { GamePage } from './game/game-page.js';
import { Keypad } from './keypad/keypad.js';
import { LeaguePage } from './league/league-page.js';
import { Lobby } from './lobby/lobby.js';
import { Overlay } from './overlay/overlay.js';
import { DemoNote } from './parts/demo-note.js';
import { laneNamed } from './parts/lane-named.js';
import { shieldAfterTaps } from './parts/shield.js';
import { Secretary } from './secretary/secretary.js';
import { SetUp } from './set-up/set-up.js';

function pageAt(path: string): [title: string, page: VNode] {
  const [kind, id = '', screen] = path.split('/').filter(Boolean);
  if (kind === 'bowler') return [nameIn(id), <BowlerPage name={nameIn(id)} />];
  if (kind === 'game') return ['Game', <GamePage gameId={id} />];
  if (kind === 'league') return leaguePageAt(id, screen);
  if (kind !== 'lane') return ['Desk', <Desk />];
  const lane = laneNamed(id);
  if (screen === 'overlay') {
    document.documentElement.classList.add('see-through');
    return [`Lane ${lane} overlay`, <Overlay lane={lane} />];
  }
  return screen
    ? [`Lane ${lane} keypad`, <Keypad lane={lane} />]
    : [`Lane ${lane}`, <Display lane={lane} />];
}

function leaguePageAt(id: string, screen: string | undefined): [title: string, page: VNode] {
  if (id === 'new') return ['New league', <SetUp />];
  if (screen === 'tv') return ['League TV', <Lobby id={id} />];
  return screen ? ['Secretary', <Secretary id={id} />] : ['League', <LeaguePage id={id} />];
}

/** As a query is read, so that a stray % in a typed address does no harm. */
function nameIn(segment: string): string {
  return (
    new URLSearchParams(`name=${segment.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? ''
  );
}

const [title, page] = pageAt(location.pathname);
document.title = `${title} · Pinfall`;
shieldAfterTaps();
render(
  <>
    {page}
    <DemoNote />
  </>,
  document.getElementById('app') as HTMLElement,
);
