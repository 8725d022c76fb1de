import './look.css';
import { render, type VNode } from 'preact';
import { DemoNote } from './demo-note.js';
import { shieldAfterTaps } from './shield.js';

export function setTitle(title: string): void {
  document.title = `${title} · Pinfall`;
}

/** Each page's `main.tsx` calls this once. */
export function show(title: string, page: VNode): void {
  setTitle(title);
  shieldAfterTaps();
  render([page, <DemoNote />], document.getElementById('app') as HTMLElement);
}
