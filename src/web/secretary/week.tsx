import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WatchWeekDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { Waiting } from '../ui/notices.js';
import { dayIn } from '../ui/text.js';
import { EraseDialog, ForfeitDialog } from './confirmations.js';
import { MoveDialog, StartDialog } from './lanes-dialogs.js';
import { LineUpDialog } from './line-up-dialog.js';
import { MatchCard, type Choice } from './match-card.js';
import { addressOf, type League, type Night } from './night.js';
import { RecapDialog } from './recap-dialog.js';
import { StartWeek } from './start-week.js';
import { WeekDialog } from './week-dialog.js';

interface Props {
  readonly league: League;
  readonly week: number;
  readonly canChange: boolean;
  readonly onTurn: (week: number) => void;
}

/** One week's matches, live. */
export function Week({ league, week, canChange, onTurn }: Props): VNode {
  const variables = { id: league.id, week };
  const live = useLive(WatchWeekDocument, variables, (data) => data.leagueUpdated);
  const [choice, choose] = useState<Choice>();
  const [isEditing, setEditing] = useState(false);
  const { state } = live;
  // Until the new week arrives, what is held is the last one's.
  const night = state?.week?.number === week && {
    league,
    week,
    matches: state.week.matches,
  };

  return (
    <section class="stack" aria-label={`Week ${week}`}>
      <div class="weeks">
        <button
          data-repeats
          aria-label="Previous week"
          disabled={week === 1}
          onClick={() => onTurn(week - 1)}
        >
          ‹
        </button>
        <select
          aria-label="Week"
          value={week}
          onChange={(event) => onTurn(Number(event.currentTarget.value))}
        >
          {league.weeks.map(({ number, date, positionWeek }) => (
            <option value={number}>
              Week {number} · {dayIn(date)}
              {positionWeek && ' · position week'}
            </option>
          ))}
        </select>
        <button
          data-repeats
          aria-label="Next week"
          disabled={week === league.weeks.length}
          onClick={() => onTurn(week + 1)}
        >
          ›
        </button>
      </div>
      {!night ? (
        <Waiting live={live} />
      ) : (
        <>
          {canChange && <StartWeek night={night} />}
          <ul class="cards" aria-label="Matches">
            {night.matches.map((match) => (
              <MatchCard
                key={addressOf(night, match).team}
                night={night}
                match={match}
                canChange={canChange}
                onChoose={choose}
              />
            ))}
          </ul>
          {canChange && (
            <p>
              <button onClick={() => setEditing(true)}>Date and pairings</button>
            </p>
          )}
          {choice && <Acting night={night} choice={choice} choose={choose} />}
          {isEditing && <WeekDialog night={night} onClose={() => setEditing(false)} />}
        </>
      )}
    </section>
  );
}

interface ActingProps {
  readonly night: Night;
  readonly choice: Choice;
  readonly choose: (choice?: Choice) => void;
}

function Acting({ night, choice: { action, match, gameId }, choose }: ActingProps): VNode {
  const props = { night, match, onClose: () => choose(undefined) };
  const { team } = addressOf(night, match);

  /** A new recap leads on to the next that is wanted. A correction doesn't. */
  function goOn(): void {
    const at = night.matches.findIndex(({ sides }) => sides.some((side) => side.team === team));
    const next = night.matches.slice(at + 1).find(({ status }) => status === 'SCHEDULED');
    choose(next && match.status === 'SCHEDULED' ? { action, match: next } : undefined);
  }

  switch (action) {
    case 'Start':
    case 'Resume':
      return <StartDialog {...props} />;
    case 'Move':
      return <MoveDialog {...props} gameId={gameId ?? ''} />;
    case 'Line-up':
      return <LineUpDialog {...props} />;
    case 'Recap':
      return <RecapDialog key={team} {...props} onSaved={goOn} />;
    case 'Erase':
      return <EraseDialog {...props} />;
    case 'Forfeit':
      return <ForfeitDialog {...props} />;
  }
}
