import { useEffect, useState } from 'preact/hooks';

/** A number that goes up every so often, as a reason to ask again for what isn't pushed. */
export function useTick(ms: number): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = window.setInterval(() => setTick((count) => count + 1), ms);
    return () => window.clearInterval(timer);
  }, [ms]);
  return tick;
}
