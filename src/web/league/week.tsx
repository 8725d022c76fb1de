// The week just bowled and the one to come, as a standings sheet gives them.
import type { VNode } from 'preact';
import type { ResultFragment as Match } from '../client/generated.js';
import { lanesOf, oddityOf, type Pairing } from '../scoreboard/match-words.js';
import { dayIn } from '../ui/text.js';
import { teamName, type League } from './outline.js';
import { Section } from './section.js';
import { gameColumns, Table, type Column } from './table.js';

interface Props<Each> {
  readonly league: League;
  readonly week: { readonly number: number; readonly matches: readonly Each[] };
}

export function Results({ league, week }: Props<Match>): VNode {
  const groups = week.matches.map((match) => match.sides.map((side) => ({ ...side, match })));
  const columns: Column<Match['sides'][number] & { match: Match }>[] = [
    { heading: 'Lanes', value: ({ match }) => lanesOf(match) },
    {
      heading: 'Team',
      value: ({ team }) => teamName(league, team),
      name: (side) => (
        <>
          <bdi>{teamName(league, side.team)}</bdi> <small>{oddityOf(side, side.match)}</small>
        </>
      ),
    },
    ...gameColumns<Match['sides'][number]>(
      league.rules.gamesPerMatch,
      (side) => side.scoresWithHandicap,
      (side) => side.seriesWithHandicap,
    ),
    {
      heading: 'Points',
      short: 'Pts',
      value: ({ points, match }) => (match.status === 'SCHEDULED' ? null : points),
    },
  ];
  // A team needn't bowl its bye.
  const isOver = week.matches.every(
    ({ status, sides }) => status === 'COMPLETE' || (status === 'SCHEDULED' && sides.length === 1),
  );
  return (
    <Section
      title={`Week ${week.number} results${isOver ? '' : ' so far'}`}
      csv={{ name: `week-${week.number}-results`, columns, rows: groups.flat() }}
    >
      <Table label="Results" columns={columns} groups={groups} stacked />
      {league.rules.handicap && <p class="note">Scores are with handicap.</p>}
    </Section>
  );
}

export function NextLanes({ league, week }: Props<Pairing>): VNode {
  const { date, positionWeek } = league.weeks[week.number - 1] ?? {};
  const teamColumn = (heading: string, at: number): Column<Pairing> => {
    const value = ({ sides }: Pairing): string =>
      sides[at] ? teamName(league, sides[at].team) : 'Bye';
    return { heading, value, name: (match) => <bdi>{value(match)}</bdi> };
  };
  const columns = [
    { heading: 'Lanes', value: lanesOf },
    teamColumn('Team', 0),
    teamColumn('Against', 1),
  ];
  return (
    <Section
      title={`Week ${week.number} lanes`}
      csv={{ name: `week-${week.number}-lanes`, columns, rows: week.matches }}
    >
      <p class="note">
        {date && dayIn(date)}
        {positionWeek && ' is a position week: the matches follow the standings.'}
      </p>
      <Table label="Next week’s lanes" columns={columns} groups={[week.matches]} />
    </Section>
  );
}
