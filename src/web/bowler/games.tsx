import type { VNode } from 'preact';
import { sameName } from '../../game/names.js';
import {
  BowlersGamesDocument,
  type BowlersGamesQuery,
  type ProfileQueryVariables,
} from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { usePages } from '../ui/pages.js';
import { dayIn } from '../ui/text.js';

type Game = BowlersGamesQuery['games']['nodes'][number];

export function Games({
  filter,
  tick,
}: {
  filter: ProfileQueryVariables;
  tick: number;
}): VNode | null {
  const { after, buttons } = usePages('games');
  const games = useQuery(BowlersGamesDocument, { ...filter, after }, [tick]).data?.games;
  if (!games?.nodes.length) return null;
  return (
    <section class="panel stack">
      <h2>Games</h2>
      <ul class="played">
        {games.nodes.flatMap((game) =>
          game.bowlers
            .filter(({ name }) => sameName(name, filter.name))
            .map((bowler) => (
              <li>
                <a href={`/game/${game.gameId}`}>{dayIn(game.date)}</a>
                <span class="quiet">
                  {[whyUncounted(game, bowler), ...game.tags].filter(Boolean).join(' · ')}
                </span>
                <strong>{bowler.score}</strong>
              </li>
            )),
        )}
      </ul>
      <div class="row">{buttons(games.pageInfo)}</div>
    </section>
  );
}

function whyUncounted(
  { status, rules }: Game,
  { finished, noTap }: Game['bowlers'][number],
): string | null {
  if (status === 'IN_PROGRESS') return 'In progress';
  if (!finished) return 'Not counted: unfinished';
  if (noTap) return 'Not counted: no-tap';
  return rules.scoring === 'TRADITIONAL' ? null : 'Not counted: current-frame';
}
