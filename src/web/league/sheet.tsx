import type { VNode } from 'preact';
import { LeagueSheetDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { Refusal, Waiting } from '../ui/notices.js';
import type { Choice, ViewProps } from './choice.js';
import { Highs } from './highs.js';
import { bowlerColumn, figureColumns, PINFALL, Rosters } from './rosters.js';
import { Standings } from './standings.js';
import { NextLanes, Results } from './week.js';
import { handicapRule } from './workings.js';

/** The standings sheet. Its rosters are for paper, since on screen the bowlers have their own view. */
export function Sheet({ league, choice }: ViewProps): VNode {
  const { from, through } = choice;
  // There is no week 0, so before the first night there are only lanes.
  const last = through ?? league.currentWeek ?? 0;
  const variables = { id: league.id, from, through, last, next: last + 1 };
  const live = useLive(LeagueSheetDocument, variables, (data) => data.leagueUpdated);
  if (from && through && from > through) {
    return <Refusal text={`Week ${from} comes after week ${through}, so no weeks are counted.`} />;
  }
  if (!live.state || live.refusal) return <Waiting live={live} />;

  const { standings, teamHighs, members, last: bowled, next } = live.state;
  const bowler = bowlerColumn(({ name }) => <bdi>{name}</bdi>);
  const columns = [bowler, ...PINFALL, ...figureColumns(league.rules)];
  return (
    <>
      <Standings league={league} title={titleOf(choice)} standings={standings} />
      <div class="weeks">
        {bowled && <Results league={league} week={bowled} />}
        {next && <NextLanes league={league} week={next} />}
      </div>
      <Highs rules={league.rules} teams={teamHighs} members={members} />
      <section class="on-paper">
        <div class="heading">
          <h2 class="grow">Rosters</h2>
        </div>
        <Rosters league={league} members={members} columns={columns} tight />
        <p class="note">{handicapRule(league.rules)}</p>
      </section>
    </>
  );
}

function titleOf({ from, through }: Choice): string {
  const parts = ['Standings', from && `from week ${from}`, through && `through week ${through}`];
  return parts.filter(Boolean).join(' ');
}
