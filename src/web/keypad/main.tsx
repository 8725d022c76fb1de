import { laneNamed } from '../../game/lanes.js';
import { subjectOfPage } from '../client/address.js';
import { show } from '../ui/show.js';
import { Keypad } from './keypad.js';

const lane = laneNamed(subjectOfPage());
show(`Lane ${lane} keypad`, <Keypad lane={lane} />);
