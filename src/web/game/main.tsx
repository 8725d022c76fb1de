import { subjectOfPage } from '../client/address.js';
import { show } from '../ui/show.js';
import { GamePage } from './game-page.js';

show('Game', <GamePage gameId={subjectOfPage()} />);
