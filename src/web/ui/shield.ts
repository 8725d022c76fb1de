// A tap does one thing, and only what was on screen. Where it might not, an unseen shield takes it, and says so.
import './shield.css';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const DOUBLE_TAP_MS = 350;
/** About the time from deciding on a tap to making it. */
const SURPRISE_MS = 500;
const WORD_MS = 2500;

let inOwnTap = false;

/** Covers each button for a moment after it is tapped, whatever takes its place. Other buttons stay free. */
export function shieldAfterTaps(): void {
  function onClick({ target, detail }: MouseEvent): void {
    const button = (target as Element).closest('button:not([data-repeats])');
    // A click with no count came from the keyboard.
    if (button && detail > 0) shield(button, DOUBLE_TAP_MS, 'A double tap counts once.');
  }
  document.addEventListener('click', onClick, true);
}

/** Says that the next change of meaning is the user's own doing, and so no surprise. */
export function expectChange(): void {
  inOwnTap = true;
  // Preact has drawn the change by then.
  window.setTimeout(() => (inOwnTap = false));
}

/** Covers an element for a moment whenever its buttons come to mean something else. */
export function useShield(
  element: RefObject<Element | null>,
  meaning: string,
  ms = SURPRISE_MS,
): void {
  useLayoutEffect(() => {
    if (inOwnTap || !element.current) return;
    shield(element.current, ms, 'The screen had just changed, so that tap did nothing.');
  }, [meaning]);
}

function shield(element: Element, ms: number, words: string): void {
  const { left, top, width, height } = element.getBoundingClientRect();
  const cover = document.body.appendChild(document.createElement('div'));
  cover.className = 'shield';
  // A dialog lies above whatever changes behind it, and must stay usable.
  cover.classList.toggle('behind', !element.closest('.dialog') && !element.matches('button'));
  Object.assign(cover.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  cover.addEventListener('pointerdown', () => say(words));
  // The focus stays where it is.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  window.setTimeout(() => cover.remove(), ms);
}

/** A few words, briefly, for a tap or key that did nothing. */
export function say(words: string): void {
  document.querySelector('.word')?.remove();
  const word = document.body.appendChild(document.createElement('p'));
  word.className = 'word';
  word.setAttribute('role', 'status');
  word.textContent = words;
  window.setTimeout(() => word.remove(), WORD_MS);
}
