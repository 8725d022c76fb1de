import './signed-in.css';
import type { VNode } from 'preact';
import { hasUnusedKey, isSignedIn, forgetToken, signOut } from '../client/credentials.js';
import type { Access } from '../client/use-access.js';
import { describeAccess } from '../client/whose-key.js';
import { SignIn } from './sign-in.js';

interface Props {
  readonly access: Access | undefined;
  /** The page changes nothing, so it needs a key only on a private server. */
  readonly onlyShows?: boolean;
}

/** What the page is signed in as, and a way in or out. */
export function SignedIn({ access, onlyShows }: Props): VNode | null {
  // Signing out must work while the server is away, too.
  if (access ? !access.hasToken : !isSignedIn()) return null;
  if (onlyShows && !access?.private && !isSignedIn()) return null;
  return (
    <div class="signed-in">
      {access && <span class="quiet">{describeAccess(access)}</span>}
      {hasUnusedKey() && <button onClick={forgetToken}>Use only this link’s key</button>}
      {access && !access.actor && <SignIn />}
      {isSignedIn() && <button onClick={signOut}>Sign out</button>}
    </div>
  );
}
