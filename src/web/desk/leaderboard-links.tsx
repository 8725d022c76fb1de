import type { VNode } from 'preact';
import { keyOf } from '../../game/names.js';
import type { GlanceFragment } from '../client/generated.js';
import { useToday } from '../scoreboard/use-today.js';

interface Props {
  /** What the desk has typed in its search for games. */
  readonly filter: Partial<Record<'tag' | 'from' | 'to', string>>;
  /** The games on show, whose tags each have a leaderboard. */
  readonly games: readonly GlanceFragment[];
}

export function LeaderboardLinks({ filter: { tag, from, to }, games }: Props): VNode {
  const today = useToday();
  const days = { ...(from && { from }), ...(to && { to }) };
  // A league has standings of its own, which also count its paper recaps.
  const tags = [tag ?? [], ...games.map(({ match, tags }) => (match ? [] : tags))].flat();
  const eachOnce = new Map(tags.map((each) => [keyOf(each), each]));
  const pageOf = (contest: Record<string, string>): string =>
    `/leaderboard?${new URLSearchParams(contest)}`;
  return (
    <p class="row">
      <span class="quiet">Leaderboards:</span>
      {from ? (
        <a href={pageOf(days)}>These days’ games</a>
      ) : (
        <a href={pageOf({ from: today, to: today })}>Today’s games</a>
      )}
      {Array.from(eachOnce.values(), (tag) => (
        <a key={tag} href={pageOf({ tag, ...days })}>
          <bdi>{tag}</bdi>
        </a>
      ))}
    </p>
  );
}
