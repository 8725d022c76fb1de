import type { VNode } from 'preact';
import { isBakerSide } from '../../game/baker.js';
import { GamesDocument, type GlanceFragment } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { useSearch } from '../client/use-search.js';
import { useTick } from '../client/use-tick.js';
import { useKnownNames } from '../forms/name-field.js';
import { BowlerLink } from '../scoreboard/bowler-link.js';
import { describeStatus, lanesTitle, withHandicap } from '../scoreboard/words.js';
import { TextField } from '../ui/fields.js';
import { Refusal } from '../ui/notices.js';
import { usePages } from '../ui/pages.js';
import { dayIn } from '../ui/text.js';
import { CsvButton } from './csv-button.js';
import { LeaderboardLinks } from './leaderboard-links.js';

const FILTERS = { search: 'Name', lane: 'On lane', tag: 'Tag', from: 'From', to: 'To' };
const NAMES = Object.keys(FILTERS) as (keyof typeof FILTERS)[];
/** Games that are on no lane aren't pushed to the desk. */
const AGAIN_MS = 15_000;

interface Props {
  readonly onLanes: readonly GlanceFragment[];
  readonly connection: number;
}

export function PastGames({ onLanes, connection }: Props): VNode {
  const [typed, type] = useSearch([...NAMES, 'games']);
  const filter = Object.fromEntries(
    NAMES.map((name) => [name, typed[name].trim()] as const).filter(([, text]) => text),
  );
  const { after, buttons } = usePages('games');
  const reasons = [
    onLanes.map((game) => game.gameId + game.status).join(),
    connection,
    useTick(AGAIN_MS),
  ];
  const { data, refusal } = useQuery(GamesDocument, { ...filter, after }, reasons);
  const bowlers = useKnownNames(typed.search);
  // Games still on a lane are shown as they are now.
  const games = data?.games.nodes.map(
    (game) => onLanes.find(({ gameId }) => gameId === game.gameId) ?? game,
  );

  return (
    <section class="panel stack games">
      <h2>Games</h2>
      <div class="fields" role="search">
        {NAMES.map((name) => (
          <TextField
            label={FILTERS[name]}
            type={name === 'from' || name === 'to' ? 'date' : undefined}
            value={typed[name]}
            onChange={(text) => type({ [name]: text, games: '' })}
          />
        ))}
      </div>
      {bowlers.length > 0 && (
        <p class="row">
          <span class="quiet">Bowlers’ pages:</span>
          {bowlers.map((name) => (
            <BowlerLink key={name} name={name} />
          ))}
        </p>
      )}
      <LeaderboardLinks filter={filter} games={[...onLanes, ...(games ?? [])]} />
      <Refusal text={refusal} />
      {games?.length === 0 && <p class="quiet">No games found.</p>}
      <ul>
        {games?.map((game) => (
          <GameLine key={game.gameId} game={game} />
        ))}
      </ul>
      <div class="row">
        {buttons(data?.games.pageInfo)}
        {games?.length !== 0 && <CsvButton filter={filter} />}
      </div>
    </section>
  );
}

function GameLine({ game }: { game: GlanceFragment }): VNode {
  const { gameId, date, lane, startedAt, tags } = game;
  // A game on no lane may have been entered long after it was bowled.
  const time =
    lane !== null &&
    `, ${new Date(startedAt).toLocaleTimeString(undefined, { timeStyle: 'short' })}`;
  return (
    <li>
      <a href={`/game/${gameId}`}>
        {dayIn(date)}
        {time}
      </a>
      <span class="quiet">
        {[lane === null ? 'No lane' : lanesTitle(game), describeStatus(game), ...tags].join(' · ')}
      </span>
      {/* A league's handicaps are its recap's to give. */}
      <span class="bowlers">
        {game.bowlers.map((bowler) => (
          <span>
            <BowlerLink name={bowler.name} linked={!isBakerSide(bowler)} />{' '}
            <strong>{game.match ? bowler.score : withHandicap(bowler)}</strong>
          </span>
        ))}
      </span>
    </li>
  );
}
