import type { VNode } from 'preact';
import type { LeagueMatch } from '../scoreboard/use-match.js';

export function LeagueLinks({ match }: { match: LeagueMatch }): VNode {
  const { leagueId, leagueName, leagueVoided, week } = match;
  return (
    <nav class="row" aria-label="League">
      <a href={`/league/${leagueId}`}>
        <bdi>{leagueName}</bdi>
        {leagueVoided && ' (voided)'}
      </a>
      <a href={`/league/${leagueId}?view=recaps&week=${week}`}>Week {week}</a>
    </nav>
  );
}
