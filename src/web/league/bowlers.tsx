import type { VNode } from 'preact';
import { LeagueBowlersDocument, type LeagueMemberFragment as Member } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { BowlerLink } from '../scoreboard/bowler-link.js';
import { Waiting } from '../ui/notices.js';
import type { ViewProps } from './choice.js';
import { teamName, type League } from './outline.js';
import { bowlerColumn, figureColumns, PINFALL, Rosters } from './rosters.js';
import { Section } from './section.js';
import type { Column } from './table.js';
import { averageWorking, handicapRule, handicapWorking } from './workings.js';

export function Bowlers({ league, choice: { through, team }, linked }: ViewProps): VNode {
  const variables = { id: league.id, through };
  const live = useLive(LeagueBowlersDocument, variables, (data) => data.leagueUpdated.members);
  if (!live.state || live.refusal) return <Waiting live={live} />;
  const members = live.state.filter((member) => !team || member.team === team);
  const bowler = bowlerColumn((member) => (
    <>
      <BowlerLink name={member.name} linked={linked} />{' '}
      <span class="working">
        <small>{averageWorking(member)}</small>{' '}
        <small>{handicapWorking(member, league.rules)}</small>
      </span>
    </>
  ));
  const columns = [bowler, ...figureColumns(league.rules)];
  return (
    <Section
      title={through ? `Bowlers through week ${through}` : 'Bowlers'}
      csv={{ name: 'bowlers', columns: [...columns, ...moreColumns(league)], rows: members }}
    >
      <p class="note">{handicapRule(league.rules)}</p>
      <Rosters league={league} members={members} columns={columns} team={team} />
    </Section>
  );
}

/** What a spreadsheet has room for, and a phone hasn't. */
function moreColumns(league: League): Column<Member>[] {
  const teamOf = ({ team }: Member): string | null => (team ? teamName(league, team) : null);
  const withHandicap: Column<Member>[] = [
    { heading: 'High game with handicap', value: (member) => member.highGameWithHandicap },
    { heading: 'High series with handicap', value: (member) => member.highSeriesWithHandicap },
  ];
  return [
    ...(league.rules.handicap ? withHandicap : []),
    ...PINFALL,
    { heading: 'Entering average', value: ({ enteringAverage }) => enteringAverage },
    { heading: 'Team', value: teamOf, name: teamOf },
  ];
}
