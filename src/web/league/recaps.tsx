import type { VNode } from 'preact';
import { latestResults, tonight } from '../../league/tonight.js';
import { WatchWeekDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { lanesOf, nameOfNight } from '../scoreboard/match-words.js';
import { Waiting } from '../ui/notices.js';
import { dayIn } from '../ui/text.js';
import { Adjustments } from './adjustments.js';
import type { ViewProps } from './choice.js';
import { teamName, type Night } from './outline.js';
import { lineColumns, Recap } from './recap.js';
import { notesOnWeek } from './season-notes.js';
import { fileNameOf, Section } from './section.js';
import type { Column } from './table.js';
import { handicapRule, notesOn, type Line } from './workings.js';

/** A whole week, or a make-up's matches alone. */
type Part = Pick<Night, 'week' | 'date' | 'makeUp'>;

export function Recaps(props: ViewProps): VNode {
  const { league, choice } = props;
  return (
    <>
      {partsFor(props).map((part) => (
        <Matches key={`${part.week} ${part.date}`} {...props} part={part} />
      ))}
      {choice.week && <Adjustments league={league} from={choice.week} through={choice.week} />}
    </>
  );
}

function partsFor({ league: { weeks, nights }, choice, today }: ViewProps): Part[] {
  const chosen = weeks.find(({ number }) => number === choice.week);
  if (chosen) return [{ week: chosen.number, date: chosen.date, makeUp: false }];
  const latest = latestResults(nights, today);
  const shown = latest.length > 0 ? latest : tonight(nights, today);
  const whole = shown.filter(({ makeUp }) => !makeUp).map(({ week }) => week);
  return shown.filter(({ makeUp, week }) => !makeUp || !whole.includes(week));
}

function Matches({ league, choice, linked, part }: ViewProps & { part: Part }): VNode | null {
  const variables = { id: league.id, week: part.week, team: choice.team };
  const live = useLive(WatchWeekDocument, variables, (data) => data.leagueUpdated.week);
  if (!live.state || live.refusal) return <Waiting live={live} />;
  const matches = live.state.matches.filter(({ date }) => !part.makeUp || date === part.date);
  if (part.makeUp && matches.length === 0) return null;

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
      title={`${nameOfNight(part)} · ${dayIn(part.date)}`}
      csv={{ name: fileNameOf(part, 'recaps'), columns, rows }}
    >
      <p class="note">
        {[handicapRule(league.rules), ...notesOnWeek(league, part.week)].join(' ')}
      </p>
      {matches.length === 0 && (
        <p>{choice.team ? 'This team has no match' : 'There are no matches'} in this week.</p>
      )}
      {matches.map((match) => (
        <Recap league={league} match={match} date={part.date} linked={linked} />
      ))}
    </Section>
  );
}
