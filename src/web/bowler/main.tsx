import { subjectOfPage } from '../client/address.js';
import { Notice } from '../ui/notices.js';
import { show } from '../ui/show.js';
import { BowlerPage } from './bowler-page.js';

const name = subjectOfPage() || (new URLSearchParams(location.search).get('name') ?? '');

const noName = (
  <main class="page">
    <Notice title="This address names no bowler">
      <a href="/">Find one at the desk</a>
    </Notice>
  </main>
);

show(name || 'Bowler', name ? <BowlerPage name={name} /> : noName);
