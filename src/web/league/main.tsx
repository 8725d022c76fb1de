import { subjectOfPage } from '../client/address.js';
import { show } from '../ui/show.js';
import { LeaguePage } from './league-page.js';

show('League', <LeaguePage id={subjectOfPage()} />);
