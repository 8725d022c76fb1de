import { laneNamed } from '../../game/lanes.js';
import { subjectOfPage } from '../client/address.js';
import { show } from '../ui/show.js';
import { Display } from './display.js';

const lane = laneNamed(subjectOfPage());
show(`Lane ${lane}`, <Display lane={lane} />);
