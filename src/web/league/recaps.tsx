import type { VNode } from 'preact';
import { WatchWeekDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { lanesOf } from '../scoreboard/match-words.js';
import { Waiting } from '../ui/notices.js';
import type { ViewProps } from './choice.js';
import { describeWeek, teamName } from './outline.js';
import { lineColumns, Recap } from './recap.js';
import { Section } from './section.js';
import type { Column } from './table.js';
import { handicapRule, notesOn, type Line } from './workings.js';

export function Recaps({ league, choice, linked }: ViewProps): VNode {
  const variables = {
    id: league.id,
    week: choice.week ?? league.currentWeek ?? 1,
    team: choice.team,
  };
  const live = useLive(WatchWeekDocument, variables, (data) => data.leagueUpdated.week);
  if (!live.state || live.refusal) return <Waiting live={live} />;

  const { number, matches } = live.state;
  const rows = matches.flatMap((match) =>
    match.sides.flatMap(({ team, lines }) =>
      lines.map((line) => ({ ...line, lanes: lanesOf(match), team: teamName(league, team) })),
    ),
  );
  const columns: Column<Line & { lanes: string; team: string }>[] = [
    { heading: 'Lanes', value: ({ lanes }) => lanes },
    { heading: 'Team', value: ({ team }) => team, name: ({ team }) => team },
    { heading: 'Position', value: ({ position }) => position },
    ...lineColumns(league.rules, linked),
    { heading: 'Notes', value: (line) => notesOn(line, league.rules) },
  ];
  return (
    <Section
      title={describeWeek(league, number)}
      csv={{ name: `week-${number}-recaps`, columns, rows }}
    >
      <p class="note">{handicapRule(league.rules)}</p>
      {matches.map((match) => (
        <Recap league={league} match={match} linked={linked} />
      ))}
    </Section>
  );
}
