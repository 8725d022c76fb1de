import type { VNode } from 'preact';
import type { LeagueStandingFragment as Standing } from '../client/generated.js';
import type { League } from './league.js';
import { describeStay } from './season-notes.js';
import { Section } from './section.js';
import { Table, type Column } from './table.js';

interface Props {
  readonly league: League;
  readonly title: string;
  readonly standings: readonly Standing[];
  readonly asOf: number;
}

export function Standings({ league, title, standings, asOf }: Props): VNode {
  const columns = columnsFor(league, standings, asOf);
  return (
    <Section title={title} csv={{ name: 'standings', columns, rows: standings }}>
      <Table label="Standings" columns={columns} groups={[standings]} />
    </Section>
  );
}

function columnsFor(
  league: League,
  standings: readonly Standing[],
  asOf: number,
): Column<Standing>[] {
  const columns: (Column<Standing> | false)[] = [
    { heading: 'Place', short: '#', value: ({ place }) => place },
    {
      heading: 'Team',
      value: ({ name }) => name,
      name: ({ name, team }) => (
        <>
          {' '}
          <a href={`?view=recaps&team=${team}`} dir="auto">
            {name}
          </a>{' '}
          <small>{describeStay(league, team, asOf)}</small>
        </>
      ),
    },
    { heading: 'Won', value: ({ won }) => won },
    { heading: 'Lost', value: ({ lost }) => lost },
    standings.some(({ unearned }) => unearned > 0) && {
      heading: 'Unearned',
      short: 'Un\u00ADearned',
      value: ({ unearned }) => unearned,
    },
    { heading: '% won', value: percentWon },
    league.rules.handicap !== null && {
      heading: 'Pins with handicap',
      short: 'Pins + hdcp',
      value: ({ pinsWithHandicap }) => pinsWithHandicap,
    },
    { heading: 'Scratch pins', value: ({ pins }) => pins },
    { heading: 'High game', value: ({ highGame }) => highGame },
    { heading: 'High series', value: ({ highSeries }) => highSeries },
  ];
  return columns.filter((column) => column !== false);
}

function percentWon({ won, lost, unearned }: Standing): string | null {
  const offered = won + lost + unearned;
  return offered > 0 ? ((100 * won) / offered).toFixed(1) : null;
}
