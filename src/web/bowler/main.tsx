import { subjectOfPage } from '../client/address.js';
import { show } from '../ui/show.js';
import { BowlerPage } from './bowler-page.js';

show(subjectOfPage(), <BowlerPage name={subjectOfPage()} />);
