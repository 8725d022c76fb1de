// A tap does one thing, and only what was on screen. Where it might not, an unseen shield takes it, and says so.
import './shield.css';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** What Windows allows a double click, and about the time from deciding on a tap to making it. */
const MOMENT_MS = 500;
/** A thumb may well mean the same key twice within that. */
const SAME_KEY_MS = 350;
const WORD_MS = 2500;

let inOwnTap = false;
/** The latest press. Once it is `void` it does nothing, even if its shield has gone by the time that it ends. */
let press = { x: NaN, y: NaN, isTouch: false, void: '' };

/** Judges each tap, and covers its button for a moment afterwards, whatever takes its place. Other buttons stay free. */
export function shieldAfterTaps(): void {
  function onDown({ target, clientX: x, clientY: y, pointerType }: PointerEvent): void {
    const words = (target as Element).getAttribute('data-shield') ?? '';
    press = { x, y, isTouch: pointerType === 'touch', void: words };
    if (words) say(words);
  }

  function onClick(event: MouseEvent): void {
    // A click with no count came from the keyboard.
    if (event.detail === 0) return;
    const { void: words, isTouch } = press;
    press = { ...press, x: NaN, void: '' };
    if (words) {
      event.preventDefault();
      event.stopPropagation();
      return say(words);
    }
    const button = (event.target as Element).closest('button:not([data-repeats])');
    const ms = isTouch && button?.closest('.keys-room') ? SAME_KEY_MS : MOMENT_MS;
    if (button) shield(button, ms, 'A double tap counts once.');
  }
  document.addEventListener('pointerdown', onDown, true);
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
  ms = MOMENT_MS,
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
  cover.setAttribute('data-shield', words);
  // A dialog lies above whatever changes behind it, and must stay usable.
  cover.classList.toggle('behind', !element.closest('.dialog') && !element.matches('button'));
  Object.assign(cover.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  // A finger that is down already was aimed at what has gone.
  if (press.x >= 0 && document.elementFromPoint(press.x, press.y) === cover) press.void ||= words;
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
