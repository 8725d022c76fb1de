import type { VNode } from 'preact';
import { latestResults, tonight } from '../../league/tonight.js';
import { WatchWeekDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { lanesOf, nameOfNight } from '../scoreboard/match-words.js';
import { Waiting } from '../ui/notices.js';
import { dayIn } from '../ui/text.js';
import { Adjustments } from './adjustments.js';
import type { ViewProps } from './filters.js';
import { teamName, type Night } from './league.js';
import { lineColumns, Recap } from './recap.js';
import { notesOnWeek } from './season-notes.js';
import { fileNameOf, Section } from './section.js';
import type { Column } from './table.js';
import { describeHandicapRule, notesOnLine, type Line } from './workings.js';

/** A make-up shows only its own matches. Any other night shows its whole week, make-ups included. */
type ShownNight = Pick<Night, 'week' | 'date' | 'makeUp'>;

export function Recaps(props: ViewProps): VNode {
  const { league, filters } = props;
  return (
    <>
      {nightsToShow(props).map((night) => (
        <NightRecaps key={`${night.week} ${night.date}`} {...props} night={night} />
      ))}
      {filters.week && <Adjustments league={league} from={filters.week} through={filters.week} />}
    </>
  );
}

function nightsToShow({ league: { weeks, nights }, filters, today }: ViewProps): ShownNight[] {
  const chosen = weeks.find(({ number }) => number === filters.week);
  if (chosen) return [{ week: chosen.number, date: chosen.date, makeUp: false }];
  const latest = latestResults(nights, today);
  const shown = latest.length > 0 ? latest : tonight(nights, today);
  const wholeWeeks = shown.filter(({ makeUp }) => !makeUp).map(({ week }) => week);
  return shown.filter(({ makeUp, week }) => !makeUp || !wholeWeeks.includes(week));
}

function NightRecaps({
  league,
  filters,
  linked,
  night,
}: ViewProps & { night: ShownNight }): VNode | null {
  const variables = { id: league.id, week: night.week, team: filters.team };
  const live = useLive(WatchWeekDocument, variables, (data) => data.leagueUpdated.week);
  if (!live.state || live.refusal) return <Waiting live={live} />;
  const matches = live.state.matches.filter(({ date }) => !night.makeUp || date === night.date);
  if (night.makeUp && matches.length === 0) return null;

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
    { heading: 'Notes', value: (line) => notesOnLine(line, league.rules) },
  ];
  return (
    <Section
      title={`${nameOfNight(night)} · ${dayIn(night.date)}`}
      csv={{ name: fileNameOf(night, 'recaps'), columns, rows }}
    >
      <p class="note">
        {[describeHandicapRule(league.rules), ...notesOnWeek(league, night.week)].join(' ')}
      </p>
      {matches.length === 0 && (
        <p>{filters.team ? 'This team has no match' : 'There are no matches'} in this week.</p>
      )}
      {matches.map((match) => (
        <Recap league={league} match={match} date={night.date} linked={linked} />
      ))}
    </Section>
  );
}
