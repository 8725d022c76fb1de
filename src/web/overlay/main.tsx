import { laneNamed } from '../../game/lanes.js';
import { subjectOfPage } from '../client/address.js';
import { show } from '../ui/show.js';
import { Overlay } from './overlay.js';

const lane = laneNamed(subjectOfPage());
show(`Lane ${lane} overlay`, <Overlay lane={lane} />);
