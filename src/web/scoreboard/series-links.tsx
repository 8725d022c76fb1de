import type { VNode } from 'preact';
import type { Series } from './use-series.js';

/** The series' games, each a link to its page but for the one that is on show. */
export function SeriesLinks({ series, shown }: { series?: Series; shown?: string }): VNode | null {
  if (!series) return null;
  return (
    <nav class="row" aria-label="Games of this series">
      {series.games.map(({ gameId }, at) =>
        gameId === shown ? (
          <strong aria-current="page">Game {at + 1}</strong>
        ) : (
          <a href={`/game/${gameId}${location.hash}`}>Game {at + 1}</a>
        ),
      )}
    </nav>
  );
}
