import './look.css';
import { render, type VNode } from 'preact';
import { Desk } from './desk/desk.js';
import { Display } from './display/display.js';
import { GamePage } from './game/game-page.js';
import { Keypad } from './keypad/keypad.js';

function pageAt(path: string): [title: string, page: VNode] {
  const [kind, id = '', console] = path.split('/').filter(Boolean).map(decodeURIComponent);
  if (kind === 'game') return ['Game', <GamePage gameId={id} />];
  if (kind !== 'lane') return ['Desk', <Desk />];
  return console
    ? [`Lane ${id} keypad`, <Keypad lane={id} />]
    : [`Lane ${id}`, <Display lane={id} />];
}

const [title, page] = pageAt(location.pathname);
document.title = `${title} · Pinfall`;
render(page, document.getElementById('app') as HTMLElement);
