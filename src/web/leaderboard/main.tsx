import { show } from '../ui/show.js';
import { Leaderboard } from './leaderboard.js';

show('Leaderboard', <Leaderboard />);
