import './dialog.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useBackToClose } from './use-back.js';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

const FOCUSABLE =
  'a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary';

/** Not a `<dialog>`, which Safari 14 lacks. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useBackToClose(() => close.current());

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    function onKey(event: KeyboardEvent): void {
      if (event.key === 'Escape') close.current();
      if (event.key === 'Tab' && box.current) keepTabWithin(box.current, event);
    }
    document.addEventListener('keydown', onKey);
    return () => {
      document.removeEventListener('keydown', onKey);
      opener?.focus();
    };
  }, []);

  // Takes the focus on opening, and when the element that had it is gone. It never goes to a button, which a second Enter would press.
  useLayoutEffect(() => {
    if (!box.current || box.current.contains(document.activeElement)) return;
    (box.current.querySelector<HTMLElement>('[data-first]') ?? box.current).focus();
  });

  return (
    <div class="backdrop">
      <div
        ref={box}
        class="dialog stack"
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
      >
        <h2>{title}</h2>
        {children}
        <button type="button" class="close" aria-label="Close" onClick={onClose}>
          ×
        </button>
      </div>
    </div>
  );
}

function keepTabWithin(box: HTMLElement, event: KeyboardEvent): void {
  const stops = Array.from(box.querySelectorAll<HTMLElement>(FOCUSABLE));
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const now = document.activeElement;
  const leaving = event.shiftKey ? now === first || now === box : now === last;
  if (!leaving && box.contains(now)) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}
