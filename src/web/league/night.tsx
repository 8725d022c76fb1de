// The standings sheet's tables for one night: the results of one just bowled, or the lanes of one to come.
import type { VNode } from 'preact';
import type { ResultFragment as Match } from '../client/generated.js';
import { lanesOf, nameOfNight, forfeitOrBye, type Pairing } from '../scoreboard/match-words.js';
import { matchesOn } from '../scoreboard/weeks.js';
import { dayIn } from '../ui/text.js';
import { teamName, type League, type Night } from './league.js';
import { notesOnMovedMatches, notesOnWeek } from './season-notes.js';
import { fileNameOf, Section } from './section.js';
import { gameColumns, Table, type Column } from './table.js';

interface Props {
  readonly league: League;
  readonly night: Night;
  readonly weeks: readonly { readonly number: number; readonly matches: readonly Match[] }[];
}

export function Results(props: Props): VNode | null {
  const { league, night, weeks } = props;
  const matches = matchesOn(night, weeks);
  if (matches.length === 0) return null;
  const groups = matches.map((match) => match.sides.map((side) => ({ ...side, match })));
  const columns: Column<Match['sides'][number] & { match: Match }>[] = [
    { heading: 'Lanes', value: ({ match }) => lanesOf(match) },
    {
      heading: 'Team',
      value: ({ team }) => teamName(league, team),
      name: (side) => (
        <>
          <bdi>{teamName(league, side.team)}</bdi> <small>{forfeitOrBye(side, side.match)}</small>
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
  return (
    <Section
      title={`${nameOfNight(night)} results${night.status === 'COMPLETE' ? '' : ' so far'}`}
      csv={{ name: fileNameOf(night, 'results'), columns, rows: groups.flat() }}
    >
      <Table label="Results" columns={columns} groups={groups} stacked />
      <p class="note">
        {night.makeUp && `${dayIn(night.date)}. `}
        {league.rules.handicap && 'Scores are with handicap. '}
        {notesOnNight(props)}
      </p>
    </Section>
  );
}

export function NextLanes(props: Props): VNode | null {
  const { league, night, weeks } = props;
  const matches = matchesOn(night, weeks);
  if (matches.length === 0) return null;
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
      title={`${nameOfNight(night)} lanes`}
      csv={{ name: fileNameOf(night, 'lanes'), columns, rows: matches }}
    >
      <p class="note">
        {dayIn(night.date)}. {notesOnNight(props)}
      </p>
      <Table
        label={night.makeUp ? 'Make-up lanes' : 'Next week’s lanes'}
        columns={columns}
        groups={[matches]}
      />
    </Section>
  );
}

function notesOnNight({ league, night, weeks }: Props): string {
  if (night.makeUp) return '';
  const matches = weeks.find(({ number }) => number === night.week)?.matches ?? [];
  const pairings = matches.map(({ date, sides }) => ({
    date,
    teams: sides.map(({ team }) => team),
  }));
  return [
    ...notesOnWeek(league, night.week),
    ...notesOnMovedMatches(league, night.date, pairings),
  ].join(' ');
}
