import './signed-in.css';
import type { VNode } from 'preact';
import { hasUnusedKey, isSignedIn, keepOnlyKeys, signOut } from '../client/credentials.js';
import type { Access } from '../client/use-access.js';
import { SignIn } from './sign-in.js';

/** What the page is signed in as, and a way in or out. */
export function SignedIn({ access }: { access: Access | undefined }): VNode | null {
  // Signing out must work while the server is away, too.
  if (access ? !access.hasToken : !isSignedIn()) return null;
  return (
    <div class="signed-in">
      {access && <span class="quiet">{describe(access)}</span>}
      {hasUnusedKey() && <button onClick={keepOnlyKeys}>Use only this link’s key</button>}
      {access && !access.actor && <SignIn />}
      {isSignedIn() && <button onClick={signOut}>Sign out</button>}
    </div>
  );
}

function describe({ actor, lane, canChange }: Access): string {
  if (actor === 'DESK') return 'Signed in as the desk';
  if (!actor) return isSignedIn() ? 'Your key no longer works' : 'Not signed in';
  const whose = {
    LANE_KEY: `Lane ${lane}’s key`,
    SERIES_KEY: 'Your party’s key',
    LEAGUE_KEY: 'A league’s key',
  }[actor];
  return canChange ? whose : `${whose}, only watching here`;
}
