import { subjectOfPage } from '../client/address.js';
import { show } from '../ui/show.js';
import { Secretary } from './secretary.js';

show('Secretary', <Secretary id={subjectOfPage()} />);
