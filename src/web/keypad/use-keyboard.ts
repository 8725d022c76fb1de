import { useLayoutEffect } from 'preact/hooks';
import type { Press } from './use-entry.js';

/** Marks are typed as they are written, and Backspace undoes. */
export function useKeyboard(press: (press: Press) => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const elsewhere =
        event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog');
      const isMark = /^[\dxfg/-]$/i.test(event.key);
      if (elsewhere || event.repeat || !(isMark || event.key === 'Backspace')) return;
      event.preventDefault();
      press(isMark ? { mark: event.key } : 'undo');
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}
