import { dayOf } from '../../game/date.js';
import { useTick } from '../client/use-tick.js';

const MINUTE_MS = 60_000;

/** The date by this device's clock. It changes by itself, since a TV is left on overnight. */
export function useToday(): string {
  useTick(MINUTE_MS);
  return dayOf(new Date());
}
