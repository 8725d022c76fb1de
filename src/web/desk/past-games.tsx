import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GamesDocument, type GlanceFragment } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { fieldsOf } from '../parts/change-form.js';
import { ChangeNotice } from '../parts/notices.js';
import { dateAndTime, STATUS } from '../parts/words.js';
import { CsvButton } from './csv-button.js';

export function PastGames({
  onLanes,
  connection,
}: {
  onLanes: readonly GlanceFragment[];
  connection: number;
}): VNode {
  const [filter, setFilter] = useState({ bowlerName: '', lane: '' });
  const [cursors, setCursors] = useState<(string | null)[]>([]);
  const reasons = [onLanes.map((game) => game.gameId + game.status).join(), connection, filter];
  const { data, refusal } = useQuery(
    GamesDocument,
    { bowlerName: filter.bowlerName || null, lane: filter.lane || null, after: cursors.at(-1) },
    reasons,
  );
  const pageInfo = data?.games.pageInfo;
  // Games still on a lane are shown as they are now.
  const games = data?.games.nodes.map(
    (game) => onLanes.find(({ gameId }) => gameId === game.gameId) ?? game,
  );

  return (
    <section class="panel stack games">
      <h2>Games</h2>
      <form
        class="fields"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          const { text } = fieldsOf(event.currentTarget);
          setFilter({
            bowlerName: text('name').trim(),
            lane: text('lane').trim(),
          });
          setCursors([]);
        }}
      >
        <label>
          Bowler’s whole name <input name="name" dir="auto" />
        </label>
        <label>
          On lane <input name="lane" />
        </label>
        <button>Find</button>
      </form>
      <ChangeNotice state={{ refusal }} />
      {games?.length === 0 && <p class="quiet">No games found.</p>}
      <ul>
        {games?.map((game) => (
          <GameLine key={game.gameId} game={game} />
        ))}
      </ul>
      <div class="row">
        {cursors.length > 0 && (
          <button onClick={() => setCursors(cursors.slice(0, -1))}>Newer</button>
        )}
        {pageInfo?.hasNextPage && (
          <button
            disabled={cursors.includes(pageInfo.endCursor)}
            onClick={() => setCursors([...cursors, pageInfo.endCursor])}
          >
            Older
          </button>
        )}
        {games?.length !== 0 && <CsvButton filter={filter} />}
      </div>
    </section>
  );
}

function GameLine({ game }: { game: GlanceFragment }): VNode {
  return (
    <li>
      <a href={`/game/${game.gameId}`}>{dateAndTime(game.startedAt)}</a>
      <span class="quiet clip">
        {game.lane === null ? 'No lane' : `Lane ${game.lane}`} · {STATUS[game.status]}
      </span>
      <span class="bowlers">
        {game.bowlers.map((bowler) => (
          <span>
            <bdi>{bowler.name}</bdi> <strong>{bowler.scoreWithHandicap}</strong>
          </span>
        ))}
      </span>
    </li>
  );
}
