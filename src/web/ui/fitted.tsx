import './fitted.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** In order of preference: a word is broken only when it would be too small to read whole. */
const TRIES = [
  ...[1, 0.9, 0.8, 0.7, 0.62, 0.55].map((scale) => ({ scale, wordBreak: 'normal' })),
  ...[0.7, 0.6, 0.5, 0.42, 0.36, 0.3].map((scale) => ({ scale, wordBreak: 'break-word' })),
];

/**
 * Wraps and shrinks its text until all of it shows. The page gives it a size that doesn't depend on
 * the text, and multiplies the font sizes inside it by `--fit`.
 */
export function Fitted({ children }: { children: ComponentChildren }): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const fittedText = useRef<string | null>(null);

  // Measuring is slow on a TV, so it is done only when the text or the room for it changes.
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    if (box.textContent !== fittedText.current) fit(box);
    fittedText.current = box.textContent;
  });

  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const observer = new ResizeObserver(() => fit(box));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={ref} class="fitted">
      {children}
    </div>
  );
}

function fit(box: HTMLElement): void {
  for (const { scale, wordBreak } of TRIES) {
    box.style.setProperty('--fit', String(scale));
    box.style.wordBreak = wordBreak;
    if (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight) return;
  }
}
