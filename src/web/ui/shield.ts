// Stops double taps, and taps aimed at a button that has just changed. An invisible element, the shield,
// covers the button for a moment. It takes the tap, and a toast says why nothing happened.
import './shield.css';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** How long a shield stays: Windows's limit for a double click, and about the time from deciding on a tap to making it. */
const SHIELD_MS = 500;
/** Shorter for a touch on the keypad's keys, where someone may well mean the same key twice in half a second. */
const SAME_KEY_MS = 350;
const TOAST_MS = 2500;

let isChangeExpected = false;
/** The latest press. Once it has a reason to be ignored it does nothing, even if the shield has gone when the finger lifts. */
let press = { x: NaN, y: NaN, isTouch: false, ignoredBecause: '' };

/** Judges each tap, and covers its button for a moment afterwards, whatever takes its place. Other buttons stay free. */
export function shieldAfterTaps(): void {
  function onDown({ target, clientX: x, clientY: y, pointerType }: PointerEvent): void {
    const words = (target as Element).getAttribute('data-shield') ?? '';
    press = { x, y, isTouch: pointerType === 'touch', ignoredBecause: words };
    if (words) say(words);
  }

  function onClick(event: MouseEvent): void {
    // A click with no count came from the keyboard.
    if (event.detail === 0) return;
    const { ignoredBecause: words, isTouch } = press;
    press = { ...press, x: NaN, ignoredBecause: '' };
    if (words) {
      event.preventDefault();
      event.stopPropagation();
      return say(words);
    }
    const button = (event.target as Element).closest('button:not([data-repeats])');
    const ms = isTouch && button?.closest('.keys-room') ? SAME_KEY_MS : SHIELD_MS;
    if (button) shield(button, ms, 'A double tap counts once.');
  }
  document.addEventListener('pointerdown', onDown, true);
  document.addEventListener('click', onClick, true);
}

/** Stops `useShield` covering the next change, which the user has just made themselves. */
export function expectChange(): void {
  isChangeExpected = true;
  // Preact has drawn the change by then.
  window.setTimeout(() => (isChangeExpected = false));
}

/** Covers an element for a moment whenever `meaning` changes, which is when its buttons come to do something else. */
export function useShield(
  element: RefObject<Element | null>,
  meaning: string,
  ms = SHIELD_MS,
): void {
  useLayoutEffect(() => {
    if (isChangeExpected || !element.current) return;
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
  // A press that began before the shield went up was aimed at what was there before.
  if (press.x >= 0 && document.elementFromPoint(press.x, press.y) === cover) {
    press.ignoredBecause ||= words;
  }
  // A click on the shield mustn't take the focus.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  window.setTimeout(() => cover.remove(), ms);
}

/** Shows a toast that says why a tap or key did nothing. */
export function say(words: string): void {
  document.querySelector('.toast')?.remove();
  const toast = document.body.appendChild(document.createElement('p'));
  toast.className = 'toast';
  toast.setAttribute('role', 'status');
  toast.textContent = words;
  window.setTimeout(() => toast.remove(), TOAST_MS);
}
