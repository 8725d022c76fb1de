import { useLayoutEffect } from 'preact/hooks';
import type { Scorer } from './use-scorer.js';

/** Marks are typed as they are written, and Backspace undoes. */
export function useKeyboard({ bowl, undo }: Scorer): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, ctrlKey, metaKey, altKey, repeat } = event;
      const isForSomethingElse = ctrlKey || metaKey || altKey || document.querySelector('.dialog');
      const isMark = /^[\dxfg/-]$/i.test(key);
      if (isForSomethingElse || repeat || !(isMark || key === 'Backspace')) return;
      event.preventDefault();
      if (isMark) bowl({ mark: key.toUpperCase().replace(/[0G]/, '-') });
      else undo();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}
