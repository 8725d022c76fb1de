import type { VNode } from 'preact';
import { LeagueBowlersDocument, type LeagueMemberFragment as Member } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { BowlerLink } from '../scoreboard/bowler-link.js';
import { Waiting } from '../ui/notices.js';
import type { ViewProps } from './filters.js';
import { teamName, weekReached, type League } from './league.js';
import { bowlerColumn, figureColumns, PINFALL_COLUMNS, Rosters } from './rosters.js';
import { Section } from './section.js';
import type { Column } from './table.js';
import { averageWorking, describeHandicapRule, handicapWorking } from './workings.js';

export function Bowlers({ league, filters: { through, team }, today, linked }: ViewProps): VNode {
  const variables = { id: league.id, through };
  const live = useLive(LeagueBowlersDocument, variables, (data) => data.leagueUpdated.members);
  if (!live.state || live.refusal) return <Waiting live={live} />;
  const members = live.state.filter((member) => !team || member.team === team);
  const bowler = bowlerColumn((member) => (
    <>
      <BowlerLink name={member.name} linked={linked} />{' '}
      {member.division && <small dir="auto">{member.division} </small>}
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
      csv={{
        name: 'bowlers',
        columns: [...columns, ...csvOnlyColumns(league, members)],
        rows: members,
      }}
    >
      <p class="note">{describeHandicapRule(league.rules)}</p>
      <Rosters
        league={league}
        members={members}
        columns={columns}
        asOf={weekReached(league, through, today)}
        team={team}
      />
    </Section>
  );
}

/** The columns that a spreadsheet has room for, and a phone hasn't. */
function csvOnlyColumns(league: League, members: readonly Member[]): Column<Member>[] {
  const teamOf = ({ team }: Member): string | null => (team ? teamName(league, team) : null);
  const withHandicap: Column<Member>[] = [
    { heading: 'High game with handicap', value: (member) => member.highGameWithHandicap },
    { heading: 'High series with handicap', value: (member) => member.highSeriesWithHandicap },
  ];
  const carried: Column<Member>[] = [
    { heading: 'Carried pins', value: ({ carriedPins }) => carriedPins },
    { heading: 'Carried games', value: ({ carriedGames }) => carriedGames },
  ];
  const divisionOf = ({ division }: Member): string | null => division;
  return [
    ...(league.rules.handicap ? withHandicap : []),
    ...PINFALL_COLUMNS,
    ...(members.some(({ carriedGames }) => carriedGames > 0) ? carried : []),
    { heading: 'Entering average', value: ({ enteringAverage }) => enteringAverage },
    { heading: 'Team', value: teamOf, name: teamOf },
    ...(members.some(divisionOf)
      ? [{ heading: 'Division', value: divisionOf, name: divisionOf }]
      : []),
  ];
}
