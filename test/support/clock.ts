import { onTestFinished, vi } from 'vitest';

/** Stops the clock that rates and keys go by, and returns a function that sets it. Timers run on. */
export function stopClock(at = Date.now()) {
  const now = vi.spyOn(Date, 'now').mockReturnValue(at);
  onTestFinished(() => now.mockRestore());
  return (instant) => void now.mockReturnValue(instant);
}
