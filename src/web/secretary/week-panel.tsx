import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SecretaryWatchWeekDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { useToday } from '../scoreboard/use-today.js';
import { Waiting } from '../ui/notices.js';
import { dayIn } from '../ui/text.js';
import { addressOf, isCarriedIn, type League, type Week } from './league.js';
import { MatchCard, type Choice } from './match-card.js';
import { MatchDialog } from './match-dialog.js';
import { RulingDialog, Rulings } from './ruling-dialog.js';
import { ScheduleDialog } from './schedule-dialog.js';
import { StartWeek } from './start-week.js';
import { WeekDialog } from './week-dialog.js';
import { teamName, weekOptions } from './words.js';

interface Props {
  readonly league: League;
  readonly week: number;
  readonly canChange: boolean;
  readonly onShowWeek: (week: number) => void;
}

/** One week's matches, live. */
export function WeekPanel(props: Props): VNode {
  const { league, week } = props;
  const variables = { id: league.id, week };
  const live = useLive(SecretaryWatchWeekDocument, variables, (data) => data.leagueUpdated);
  // Until the new week arrives, what is held is the last one's.
  const results = live.state?.week?.number === week && live.state.week;
  return (
    <section class="stack" aria-label={`Week ${week}`}>
      <WeekMenu {...props} />
      <MakeUps {...props} />
      {results ? (
        <Matches
          canChange={props.canChange}
          onShowWeek={props.onShowWeek}
          week={{ ...results, league }}
        />
      ) : (
        <Waiting live={live} />
      )}
    </section>
  );
}

function WeekMenu({ league, week, onShowWeek }: Props): VNode {
  return (
    <div class="weeks">
      <button
        data-repeats
        aria-label="Previous week"
        disabled={week === 1}
        onClick={() => onShowWeek(week - 1)}
      >
        ‹
      </button>
      <select
        aria-label="Week"
        value={week}
        onChange={(event) => onShowWeek(Number(event.currentTarget.value))}
      >
        {weekOptions(league.weeks).map(([number, words]) => (
          <option value={number}>{words}</option>
        ))}
      </select>
      <button
        data-repeats
        aria-label="Next week"
        disabled={week === league.weeks.length}
        onClick={() => onShowWeek(week + 1)}
      >
        ›
      </button>
    </div>
  );
}

/** Other weeks' matches that fall on this week's night, or today. */
function MakeUps({ league, week, onShowWeek }: Props): VNode {
  const dates = [league.weeks[week - 1]?.date, useToday()];
  const others = league.nights.filter(
    (night) => night.makeUp && night.week !== week && dates.includes(night.date),
  );
  return (
    <>
      {others.map((night) => (
        <p>
          <button onClick={() => onShowWeek(night.week)}>
            Week {night.week} has a make-up on {dayIn(night.date)}
          </button>
        </p>
      ))}
    </>
  );
}

function Matches({
  week,
  canChange,
  onShowWeek,
}: Pick<Props, 'canChange' | 'onShowWeek'> & { week: Week }): VNode {
  const { league } = week;
  const [choice, choose] = useState<Choice>();
  const [open, setOpen] = useState<'week' | 'ruling' | 'schedule'>();
  const onClose = (): void => setOpen(undefined);
  const { idle = [], followsStandings } = league.weeks[week.number - 1] ?? {};
  return (
    <>
      {isCarriedIn(week) ? (
        <p class="waiting">
          This week was bowled in another program, and its figures were carried in.
        </p>
      ) : (
        canChange && <StartWeek week={week} />
      )}
      {followsStandings && (
        <p class="quiet">These pairings follow the standings until a match begins.</p>
      )}
      <ul class="cards" aria-label="Matches">
        {week.matches.map((match) => (
          <MatchCard
            key={addressOf(week, match).team}
            week={week}
            match={match}
            canChange={canChange}
            onChoose={choose}
          />
        ))}
      </ul>
      {idle.length > 0 && (
        <p>Sitting out: {idle.map((team) => teamName(league, team)).join(', ')}</p>
      )}
      <Rulings week={week} />
      {canChange && (
        <p class="row">
          <button onClick={() => setOpen('week')}>Date and pairings</button>
          <button onClick={() => setOpen('schedule')}>Snow day</button>
          <button onClick={() => setOpen('ruling')}>Ruling</button>
        </p>
      )}
      {choice && (
        <MatchDialog week={week} choice={choice} choose={choose} onShowWeek={onShowWeek} />
      )}
      {open === 'week' && (
        <WeekDialog week={week} onPutBack={() => setOpen('schedule')} onClose={onClose} />
      )}
      {open === 'schedule' && (
        <ScheduleDialog league={league} week={week.number} onClose={onClose} />
      )}
      {open === 'ruling' && <RulingDialog week={week} onClose={onClose} />}
    </>
  );
}
