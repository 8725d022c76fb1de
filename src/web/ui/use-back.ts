// While a dialog is open the history has one more entry, so that Back closes the dialog and not the page.
import { useLayoutEffect } from 'preact/hooks';

let closeOpen: (() => void) | null = null;
let entry: 'none' | 'added' | 'going' = 'none';

function matchHistory(): void {
  if (closeOpen && entry === 'none') {
    history.pushState(null, '');
    entry = 'added';
  } else if (!closeOpen && entry === 'added') {
    history.back();
    entry = 'going';
  }
}

window.addEventListener('popstate', () => {
  const byUser = entry === 'added';
  entry = 'none';
  if (byUser) closeOpen?.();
  else matchHistory();
});

export function useBackToClose(close: () => void): void {
  useLayoutEffect(() => {
    closeOpen = close;
    matchHistory();
    return () => {
      if (closeOpen === close) closeOpen = null;
      // Later, since one dialog may be giving way to another.
      window.setTimeout(matchHistory);
    };
  }, []);
}
