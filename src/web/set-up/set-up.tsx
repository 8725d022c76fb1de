import './set-up.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useRights } from '../client/use-access.js';
import { ChangeList } from '../ui/change-list.js';
import { Notice } from '../ui/notices.js';
import { SignedIn } from '../ui/signed-in.js';
import { LeagueForm, type Reader } from './league-form.js';

/** This page follows nothing, so it has no socket to wait for. */
const CONNECTED = { connection: 1, offline: false };

export function SetUp(): VNode {
  const access = useRights(CONNECTED);
  const [reader, setReader] = useState<Reader | null>();
  // The CSV parser is large, and no other page should have to load it.
  useEffect(() => void import('./rosters.js').then(setReader, () => setReader(null)), []);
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
        {access && !hasForm.current ? (
          <Notice title="Only the desk can set up a league" />
        ) : hasForm.current && reader ? (
          <LeagueForm reader={reader} />
        ) : (
          <Notice
            title={reader === null ? 'This page didn’t load. Try reloading it.' : 'Loading…'}
          />
        )}
      </div>
      <ChangeList />
    </main>
  );
}
