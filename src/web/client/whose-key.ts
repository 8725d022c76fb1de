import { isSignedIn } from './credentials.js';
import type { Access } from './use-access.js';

/** What the page is signed in as, in words. */
export function describeAccess({ actor, lane, canChange }: Access): string {
  if (actor === 'DESK') return 'Signed in as the desk';
  if (!actor) return isSignedIn() ? 'Your key no longer works' : 'Not signed in';
  const whose = {
    LANE_KEY: `Lane ${lane}’s key`,
    SERIES_KEY: 'Your party’s key',
    LEAGUE_KEY: 'A league’s key',
    CENTRE_KEY: 'A centre key',
  }[actor];
  return canChange ? whose : `${whose}, only watching here`;
}
