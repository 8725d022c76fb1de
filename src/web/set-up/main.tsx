import { show } from '../ui/show.js';
import { SetUp } from './set-up.js';

show('New league', <SetUp />);
