import { Button } from '@graphiql/react';
import { createElement, Fragment, type ReactNode } from 'react';
import { isSignedIn, signOut } from '../client/credentials.js';
import type { Access } from '../client/use-access.js';

/** Says whose rights the page has, with a way in or out. Without a token there is nothing to say. */
export function SignedIn({ access }: { access: Access }): ReactNode {
  if (!access.hasToken) return null;
  const way = isSignedIn()
    ? createElement(Button, { onClick: signOut }, 'Sign out')
    : createElement('a', { href: '/' }, 'Sign in at the desk');
  return createElement(Fragment, null, createElement('span', null, describe(access)), way);
}

function describe({ actor, lane, canChange }: Access): string {
  if (actor === 'DESK') return 'Signed in as the desk';
  if (!actor) return isSignedIn() ? 'Your key no longer works' : 'Not signed in';
  const whose = actor === 'LANE_KEY' ? `Lane ${lane}’s key` : 'Your party’s key';
  return canChange ? whose : `${whose}, to watch only`;
}
