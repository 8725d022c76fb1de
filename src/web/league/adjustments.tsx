import type { VNode } from 'preact';
import { LeagueAdjustmentsDocument, type LeagueAdjustmentFragment } from '../client/generated.js';
import { Weeks } from '../scoreboard/weeks.js';
import { teamName, type League } from './outline.js';
import { Section } from './section.js';
import { Table, type Column } from './table.js';

interface Props {
  readonly league: League;
  readonly from: number | null;
  readonly through: number | null;
}

type Row = LeagueAdjustmentFragment & { week: number };

/** What the standings hold that no recap does: rulings, and records carried in. */
export function Adjustments({ league, from, through }: Props): VNode {
  // A week with no night of its own doesn't say whether it has any.
  const unadjusted = league.nights.filter(({ makeUp, adjusted }) => !makeUp && !adjusted);
  const numbers = league.weeks
    .slice((from ?? 1) - 1, through ?? undefined)
    .map(({ number }) => number)
    .filter((number) => !unadjusted.some(({ week }) => week === number));
  const columns = columnsFor(league);
  return (
    <Weeks operation={LeagueAdjustmentsDocument} id={league.id} numbers={numbers}>
      {(weeks) => {
        const rows = weeks.flatMap(({ number, adjustments }) =>
          adjustments.map((adjustment) => ({ ...adjustment, week: number })),
        );
        if (rows.length === 0) return null;
        const notes = { heading: 'Note', value: ({ note }: Row) => note, name: () => null };
        return (
          <Section
            title="Added to the standings"
            csv={{ name: 'adjustments', columns: [...columns, notes], rows }}
          >
            <Table label="Adjustments" columns={columns} groups={[rows]} stacked />
          </Section>
        );
      }}
    </Weeks>
  );
}

function columnsFor(league: League): Column<Row>[] {
  const columns: (Column<Row> | false)[] = [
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
      short: '+ hdcp',
      value: ({ pinsWithHandicap }) => pinsWithHandicap,
    },
  ];
  return columns.filter((column) => column !== false);
}
