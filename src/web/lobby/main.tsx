import { subjectOfPage } from '../client/address.js';
import { show } from '../ui/show.js';
import { Lobby } from './lobby.js';

show('League TV', <Lobby id={subjectOfPage()} />);
