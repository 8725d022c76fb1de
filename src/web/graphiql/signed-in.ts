import { Button } from '@graphiql/react';
import { createElement, Fragment, type ReactNode } from 'react';
import { isSignedIn, signOut } from '../client/credentials.js';
import type { Access } from '../client/use-access.js';
import { describeAccess } from '../client/whose-key.js';

/** Says whose rights the page has, with a way in or out. Without a token there is nothing to say. */
export function SignedIn({ access }: { access: Access }): ReactNode {
  if (!access.hasToken) return null;
  const way = isSignedIn()
    ? createElement(Button, { onClick: signOut }, 'Sign out')
    : createElement('a', { href: '/' }, 'Sign in at the desk');
  return createElement(Fragment, null, createElement('span', null, describeAccess(access)), way);
}
