import { show } from '../ui/show.js';
import { Desk } from './desk.js';

show('Desk', <Desk />);
