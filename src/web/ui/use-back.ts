// While a dialog is open the history has one more entry, so that Back closes the dialog and not the page.
import { useLayoutEffect } from 'preact/hooks';

let closeOpenDialog: (() => void) | null = null;
let extraEntry: 'none' | 'added' | 'removing' = 'none';

function syncHistory(): void {
  if (closeOpenDialog && extraEntry === 'none') {
    history.pushState(null, '');
    extraEntry = 'added';
  } else if (!closeOpenDialog && extraEntry === 'added') {
    history.back();
    extraEntry = 'removing';
  }
}

window.addEventListener('popstate', () => {
  const byUser = extraEntry === 'added';
  extraEntry = 'none';
  if (byUser) closeOpenDialog?.();
  else syncHistory();
});

export function useBackToClose(close: () => void): void {
  useLayoutEffect(() => {
    closeOpenDialog = close;
    syncHistory();
    return () => {
      if (closeOpenDialog === close) closeOpenDialog = null;
      // Not at once, since another dialog may be opening, which then reuses the entry.
      window.setTimeout(syncHistory);
    };
  }, []);
}
