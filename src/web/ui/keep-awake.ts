/** Keeps the screen on while the page is open, where the browser allows. Call it once. */
export function keepAwake(): void {
  // Only newer browsers have it, and only over HTTPS or on localhost.
  if (!('wakeLock' in navigator)) return;

  function ask(): void {
    // A refusal, as on a low battery, leaves nothing to do.
    if (!document.hidden) navigator.wakeLock.request('screen').catch(() => undefined);
  }

  // The browser releases the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', ask);
  ask();
}
