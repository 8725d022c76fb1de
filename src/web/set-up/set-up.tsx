import './set-up.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { NO_SOCKET, useRights } from '../client/use-access.js';
import { ChangeList } from '../ui/change-list.js';
import { Notice } from '../ui/notices.js';
import { SignedIn } from '../ui/signed-in.js';
import { LeagueForm } from './league-form.js';

export function SetUp(): VNode {
  const access = useRights(NO_SOCKET);
  // Once the form is up it stays, so that a refusal can't take away what was typed.
  const hasForm = useRef(false);
  hasForm.current ||= access?.actor === 'DESK';
  return (
    <main class="set-up">
      <div class="page">
        <header class="row">
          <h1 class="grow">New league</h1>
          <a href="/">Desk</a>
          <SignedIn access={access} />
        </header>
        {hasForm.current ? (
          <LeagueForm />
        ) : (
          <Notice title={access ? 'Only the desk can set up a league' : 'Loading…'} />
        )}
      </div>
      <ChangeList />
    </main>
  );
}
