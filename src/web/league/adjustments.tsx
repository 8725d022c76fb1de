import type { VNode } from 'preact';
import {
  LeagueAdjustmentsDocument,
  type LeagueAdjustmentFragment as Adjustment,
} from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { teamName, type League } from './league.js';
import { Section } from './section.js';
import { Table, type Column } from './table.js';

interface Props {
  readonly league: League;
  readonly from: number | null;
  readonly through: number | null;
}

/** Rulings and records carried in, which count in the standings but are in no recap. */
export function Adjustments({ league, from, through }: Props): VNode | null {
  const live = useLive(LeagueAdjustmentsDocument, { id: league.id }, (data) => data.leagueUpdated);
  const rows = live.state?.adjustments.filter(
    ({ week }) => week >= (from ?? 1) && week <= (through ?? Infinity),
  );
  if (!rows?.length) return null;
  const columns = columnsFor(league);
  const notes = { heading: 'Note', value: ({ note }: Adjustment) => note, name: () => null };
  return (
    <Section
      title="Added to the standings"
      csv={{ name: 'adjustments', columns: [...columns, notes], rows }}
    >
      <Table label="Adjustments" columns={columns} groups={[rows]} stacked />
    </Section>
  );
}

function columnsFor(league: League): Column<Adjustment>[] {
  const columns: (Column<Adjustment> | false)[] = [
    {
      heading: 'Team',
      value: ({ team }) => teamName(league, team),
      name: ({ team, note }) => (
        <>
          <bdi>{teamName(league, team)}</bdi> <small dir="auto">{note}</small>
        </>
      ),
    },
    { heading: 'Week', short: 'Wk', value: ({ week }) => week },
    { heading: 'Won', value: ({ won }) => won },
    { heading: 'Lost', value: ({ lost }) => lost },
    { heading: 'Scratch pins', short: 'Pins', value: ({ pins }) => pins },
    league.rules.handicap !== null && {
      heading: 'Pins with handicap',
      short: '+hdcp',
      value: ({ pinsWithHandicap }) => pinsWithHandicap,
    },
  ];
  return columns.filter((column) => column !== false);
}
