import type { VNode } from 'preact';
import {
  WatchWeekDocument,
  type LeagueNightFragment,
  type LobbyLeagueFragment,
  type RecapFragment,
} from '../client/generated.js';
import { nameOfNight } from '../scoreboard/match-words.js';
import { matchesOn, Weeks } from '../scoreboard/weeks.js';
import { dayIn } from '../ui/text.js';
import { Match } from './match.js';
import { useTurning } from '../ui/use-turning.js';

const MATCHES_ON_A_PAGE = 4;

interface Props {
  readonly league: LobbyLeagueFragment;
  /** The first is the one in the heading. */
  readonly nights: readonly LeagueNightFragment[];
}

interface Listed {
  readonly night: LeagueNightFragment;
  readonly match: RecapFragment;
}

/** A night's matches, with any of other weeks that are bowled beside them. */
export function Night({ league, nights }: Props): VNode {
  const listedIn = (
    weeks: readonly { number: number; matches: readonly RecapFragment[] }[],
  ): Listed[] =>
    nights.flatMap((night) =>
      matchesOn(night, weeks)
        // A match that is bowled early doesn't bring the rest of its week along.
        .filter(({ date, status }) => date === nights[0]?.date || status !== 'SCHEDULED')
        .map((match) => ({ night, match })),
    );
  return (
    <Weeks operation={WatchWeekDocument} id={league.id} numbers={nights.map(({ week }) => week)}>
      {(weeks) => <Pages league={league} nights={nights} listed={listedIn(weeks)} />}
    </Weeks>
  );
}

function Pages({ league, nights: [main], listed }: Props & { listed: Listed[] }): VNode {
  const { pages, shown, label } = useTurning(listed, MATCHES_ON_A_PAGE);
  const names = new Map(league.teams.map(({ number, name }) => [number, name]));
  return (
    <section class="night" style={{ '--rows': pages[0]?.length || 1 }}>
      <h2>
        {main ? `${nameOfNight(main)} · ${dayIn(main.date)}` : 'No matches'} <small>{label}</small>
      </h2>
      {/* The other pages keep following their games, so that each is right as it turns up. */}
      {pages.map((page, at) => (
        <div hidden={at !== shown}>
          {page.map(({ night, match }) => (
            <Match match={match} names={names} week={night === main ? null : nameOfNight(night)} />
          ))}
        </div>
      ))}
    </section>
  );
}
