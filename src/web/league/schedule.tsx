import type { VNode } from 'preact';
import { nextNights } from '../../league/tonight.js';
import { LeagueScheduleDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { lanesOf, nameOfNight } from '../scoreboard/match-words.js';
import { Waiting } from '../ui/notices.js';
import { dayIn, isolated } from '../ui/text.js';
import type { ViewProps } from './filters.js';
import { teamName } from './league.js';
import { scheduledNights } from './scheduled-nights.js';
import { Section } from './section.js';
import type { Column } from './table.js';

type Row = Record<'date' | 'lanes', string> & { week: number; sides: readonly string[] };

const sideColumn = (heading: string, at: number): Column<Row> => {
  const value = ({ sides }: Row): string => sides[at] ?? 'Bye';
  return { heading, value, name: value };
};

const COLUMNS: Column<Row>[] = [
  { heading: 'Week', value: ({ week }) => week },
  { heading: 'Date', value: ({ date }) => date },
  { heading: 'Lanes', value: ({ lanes }) => lanes },
  sideColumn('Team', 0),
  sideColumn('Against', 1),
];

/** The whole season, by date. */
export function Schedule({ league, filters: { team }, today }: ViewProps): VNode {
  const { id } = league;
  const live = useLive(LeagueScheduleDocument, { id }, (data) => data.leagueUpdated.weeks);
  if (!live.state || live.refusal) return <Waiting live={live} />;

  const nights = scheduledNights(league, live.state, team);
  const coming = nextNights(league.nights, today);
  const next = nights.find((each) =>
    coming.some(({ week, date }) => week === each.week && date === each.date),
  );
  const rows = nights.flatMap(({ week, date, matches }) =>
    matches.map((match) => ({ week, date, lanes: lanesOf(match), sides: match.sides })),
  );
  return (
    <Section
      title={team ? `Schedule for ${isolated(teamName(league, team))}` : 'Schedule'}
      csv={{ name: 'schedule', columns: COLUMNS, rows }}
    >
      {next && (
        <a class="to-next" href="#next">
          Next: {nameOfNight(next)} · {dayIn(next.date)}
        </a>
      )}
      <p class="note">Each match comes after its lanes.</p>
      <ol class="fixtures">
        {nights.map((night) => (
          <li id={night === next ? 'next' : undefined}>
            <h3>
              <a href={`?view=recaps&week=${night.week}${team ? `&team=${team}` : ''}`}>
                {nameOfNight(night)}
              </a>{' '}
              <span>{dayIn(night.date)}</span>
            </h3>
            <div>
              {night.matches.map(({ lanes, sides: [home, away] }) => (
                <p class="fixture">
                  <span class="quiet">{lanesOf({ lanes })}</span>{' '}
                  <span>
                    <bdi>{home}</bdi> <i>{away ? 'v' : 'has a bye'}</i> <bdi>{away}</bdi>
                  </span>
                </p>
              ))}
              {night.notes.length > 0 && <p class="note">{night.notes.join(' ')}</p>}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
