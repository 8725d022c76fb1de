import { useEffect, useState } from 'preact/hooks';

/** As in display.css and leaderboard.css. */
const TV = '(min-width: 701px) and (min-height: 500px)';

/** Whether the screen is laid out as a TV, rather than as a phone. */
export function useTv(): boolean {
  const [isTv, setIsTv] = useState(() => matchMedia(TV).matches);
  useEffect(() => {
    const check = (): void => setIsTv(matchMedia(TV).matches);
    check();
    window.addEventListener('resize', check);
    return () => window.removeEventListener('resize', check);
  }, []);
  return isTv;
}
