import type { VNode } from 'preact';
import { latestResults, nextNights, nightsAfter } from '../../league/tonight.js';
import { LeagueResultsDocument, LeagueSheetDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { Weeks } from '../scoreboard/weeks.js';
import { Refusal, Waiting } from '../ui/notices.js';
import { Adjustments } from './adjustments.js';
import type { Filters, ViewProps } from './filters.js';
import { Highs } from './highs.js';
import { weekReached } from './league.js';
import { NextLanes, Results } from './night.js';
import { bowlerColumn, figureColumns, PINFALL_COLUMNS, Rosters } from './rosters.js';
import { Standings } from './standings.js';
import { describeHandicapRule } from './workings.js';

/** The standings sheet. Its rosters are for paper, since on screen the bowlers have their own view. */
export function StandingsSheet({ league, filters, today }: ViewProps): VNode {
  const { from, through } = filters;
  const { id, nights, rules } = league;
  const live = useLive(LeagueSheetDocument, { id, from, through }, (data) => data.leagueUpdated);
  if (from && through && from > through) {
    return <Refusal text={`Week ${from} comes after week ${through}, so no weeks are counted.`} />;
  }
  if (!live.state || live.refusal) return <Waiting live={live} />;

  const { standings, teamHighs, members } = live.state;
  const asOf = weekReached(league, through, today);
  const throughWeek = league.weeks.find(({ number }) => number === through);
  const latest = throughWeek
    ? nights.filter(({ week, status }) => week === through && status !== 'SCHEDULED')
    : latestResults(nights, today);
  const next = throughWeek ? nightsAfter(nights, throughWeek) : nextNights(nights, today);
  const numbers = [...latest, ...next].map(({ week }) => week);
  const bowler = bowlerColumn(({ name }) => <bdi>{name}</bdi>);
  const columns = [bowler, ...PINFALL_COLUMNS, ...figureColumns(rules, { tight: true })];
  const hasCarried = members.some(({ carriedGames }) => carriedGames > 0);
  return (
    <>
      <Standings league={league} title={titleOf(filters)} standings={standings} asOf={asOf} />
      <div class="weeks">
        <Weeks operation={LeagueResultsDocument} id={id} numbers={numbers}>
          {(weeks) => (
            <>
              {latest.map((night) => (
                <Results league={league} night={night} weeks={weeks} />
              ))}
              {next.map((night) => (
                <NextLanes league={league} night={night} weeks={weeks} />
              ))}
            </>
          )}
        </Weeks>
        <Adjustments league={league} from={from} through={through} />
      </div>
      <Highs rules={rules} teams={teamHighs} members={members} />
      <section class="on-paper">
        <div class="heading">
          <h2 class="grow">Rosters</h2>
        </div>
        <Rosters league={league} members={members} columns={columns} tight />
        <p class="note">
          {describeHandicapRule(rules)} HG and HS are high game and series.
          {hasCarried && ' Pins and games include those carried in, which make no high.'}
        </p>
      </section>
    </>
  );
}

function titleOf({ from, through }: Filters): string {
  const parts = ['Standings', from && `from week ${from}`, through && `through week ${through}`];
  return parts.filter(Boolean).join(' ');
}
