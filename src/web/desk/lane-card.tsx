import type { VNode } from 'preact';
import { byTheRecap } from '../../league/by-the-recap.js';
import { SeriesStartDocument, type GlanceFragment } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { useMatch, type LeagueMatch } from '../scoreboard/use-match.js';
import { describeStatus, numberOf, partyOf } from '../scoreboard/words.js';

interface Props {
  readonly lane: string;
  readonly game: GlanceFragment | null;
  readonly now: number;
  readonly onOpen: () => void;
}

/** One lane at a glance. All of it is a button, which leads to what can be done there. */
export function LaneCard({ lane, game, now, onOpen }: Props): VNode {
  const match = useMatch(game);
  const state = !game ? 'free' : game.turn ? 'busy' : 'over';
  const status = !game
    ? '○ Free'
    : game.turn
      ? `▶ ${game.warmUp ? 'Warming up' : `Frame ${game.turn.frame}`}`
      : `■ ${describeStatus(game)}`;
  const isPair = game?.lanes[1] !== undefined;
  const title = isPair ? `Lanes ${game.lanes.join(' & ')}` : `Lane ${lane}`;
  return (
    <li aria-label={title} class={isPair ? 'pair' : undefined}>
      <button class={`lane ${state}`} onClick={onOpen}>
        <span class="title heading">
          <strong class="clip">{title}</strong> <span class="state clip">{status}</span>
        </span>
        {game && (
          <>
            <span class="party">
              {game.teams.length === 0 && partyOf(game)}
              {byTheRecap(game, match).teams.map(({ name, scoreWithHandicap }) => (
                <span key={name} class="title">
                  <bdi class="clip">{name}</bdi> <b>{scoreWithHandicap}</b>
                </span>
              ))}
            </span>
            <SoFar game={game} match={match} now={now} />
          </>
        )}
      </button>
    </li>
  );
}

/** How long the party has had the lane, and for how many games. */
function SoFar({
  game,
  match,
  now,
}: {
  game: GlanceFragment;
  match?: LeagueMatch;
  now: number;
}): VNode {
  const { gameId, gameNumber, turn, lastChange } = game;
  const { data } = useQuery(SeriesStartDocument, gameNumber > 1 ? { gameId } : null);
  const began = gameNumber > 1 ? data?.series?.games[0]?.startedAt : game.startedAt;

  const until = turn ? now : Date.parse(lastChange.at);
  return (
    <span class="quiet clip">
      {[
        game.match && `League, week ${game.match.week}`,
        `Game ${numberOf(game, match)}`,
        began && duration(until - Date.parse(began)),
      ]
        .filter(Boolean)
        .join(' · ')}
    </span>
  );
}

function duration(ms: number): string {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
