import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useChanges } from '../client/changes.js';
import { useToday } from '../scoreboard/use-today.js';
import { Confirm } from '../ui/confirm.js';
import { dayIn } from '../ui/text.js';
import type { Week } from './league.js';
import { isStarting, startMatch } from './start-match.js';
import { matchName, onLanes } from './words.js';

/** Starts those of the week's matches that are due today, or else those that have the week's date. */
export function StartWeek({ week }: { week: Week }): VNode | null {
  // `isStarting` reads the outbox, so the button is drawn again when that changes.
  useChanges();
  const [isAsking, ask] = useState(false);
  const today = useToday();
  const date = week.matches.some((match) => match.date === today) ? today : week.date;
  const ofDate = week.matches.filter((match) => match.date === date);
  const due = ofDate.filter(({ status }) => status === 'SCHEDULED');
  const toStart = due.filter(({ lanes }) => lanes.length > 0);
  if (toStart.length === 0) return null;

  const isBusy = (): boolean => toStart.some((match) => isStarting(week, match));
  const which = date === week.date ? `week ${week.number}` : `week ${week.number}’s make-up`;
  const title = `Start ${due.length < ofDate.length ? 'the rest of ' : ''}${which}`;

  function start(): void {
    if (!isBusy()) for (const match of toStart) startMatch(week, match);
  }

  return (
    <>
      <button class="primary start" aria-disabled={isBusy()} onClick={() => ask(!isBusy())}>
        {title}
      </button>
      {isAsking && (
        <Confirm title={`${title}?`} action="Start" onConfirm={start} onClose={() => ask(false)}>
          {date !== today && (
            <strong class="line">Its date is {dayIn(date)}, which isn’t today.</strong>
          )}
          {due.map((match) => (
            <span class="line">
              {matchName(week, match)}{' '}
              {match.lanes.length > 0 ? onLanes(match) : 'has no lanes, and won’t start'}
            </span>
          ))}
        </Confirm>
      )}
    </>
  );
}
