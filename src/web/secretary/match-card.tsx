import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useChanges } from '../client/changes.js';
import { lanesTitle } from '../scoreboard/words.js';
import { useShield } from '../ui/shield.js';
import { dayIn } from '../ui/text.js';
import { hasDraft } from './drafts.js';
import { isRecorded, type Match, type Week } from './league.js';
import { isStarting } from './start-match.js';
import { describeLine, lineUpLines, unusualLines } from './typed-lines.js';
import { gamesFinished, useGameOnLanes } from './use-game-on-lanes.js';
import { matchName, teamName } from './words.js';

type Action =
  'Start' | 'Line-up' | 'Resume' | 'Move' | 'Recap' | 'Erase' | 'Forfeit' | 'Postpone' | 'Date';

/** A button that was pressed on a match's card. `match` stays as it was then, whatever happens while the dialog is open. */
export interface Choice {
  readonly action: Action;
  readonly match: Match;
  readonly gameId?: string | null;
  readonly lineUpTeam?: number;
}

interface Props {
  readonly week: Week;
  readonly match: Match;
  readonly canChange: boolean;
  readonly onChoose: (choice: Choice) => void;
}

export function MatchCard({ week, match, canChange, onChoose }: Props): VNode {
  // `isStarting` reads the outbox, so the card is drawn again when that changes.
  useChanges();
  const gameId = useGameOnLanes(week, match);
  const starting = match.status === 'SCHEDULED' && isStarting(week, match);
  const actions = canChange && !starting ? actionsFor(match, gameId) : [];
  const box = useRef<HTMLDivElement>(null);
  useShield(box, `${week.number} ${actions.join()}`);
  return (
    <li class={`panel match ${match.status.toLowerCase()}`} aria-label={matchName(week, match)}>
      <p class="split">
        <strong>{match.lanes.length > 0 ? lanesTitle(match) : 'No lanes'}</strong>{' '}
        <span class="state">{starting ? 'Starting…' : stateOf(match, gameId)}</span>
      </p>
      {match.date !== week.date && (
        <p class="own-date">
          {match.date > week.date ? 'Postponed to' : 'Brought forward to'} {dayIn(match.date)}
        </p>
      )}
      {match.sides.map(({ team, forfeited, series, points }) => (
        <p class="split">
          <span>
            {teamName(week.league, team)} {forfeited && <em class="quiet">forfeited</em>}
          </span>{' '}
          {actions.includes('Start') && !forfeited && (
            <button
              aria-label={`Line-up of ${teamName(week.league, team)}`}
              onClick={() => onChoose({ action: 'Line-up', match, lineUpTeam: team })}
            >
              Line-up
            </button>
          )}
          {series !== null && (
            <span>
              <span class="quiet">{series} pins ·</span> <b>{points}</b>{' '}
              {points === 1 ? 'pt' : 'pts'}
            </span>
          )}
        </p>
      ))}
      {match.sides.length === 1 && <p class="quiet">Bye: they bowl to earn their points</p>}
      {match.status === 'SCHEDULED' && <LineUps week={week} match={match} />}
      {canChange && hasDraft(week, match) && (
        <p class="waiting">A recap is typed in this browser, but not saved.</p>
      )}
      <p class="row">
        {gameId && <a href={`/lane/${match.lanes[0]}/console`}>Keypad</a>}
        {match.games.map(({ gameId }, at) => (
          <a href={`/game/${gameId}`}>Game {at + 1}</a>
        ))}
      </p>
      <div ref={box} class="choices">
        {actions.map((action) => (
          <button key={action} onClick={() => onChoose({ action, match, gameId })}>
            {action}
          </button>
        ))}
      </div>
    </li>
  );
}

function actionsFor(match: Match, gameId: string | null | undefined): Action[] {
  if (match.status === 'SCHEDULED') return ['Start', 'Recap', 'Postpone', 'Forfeit'];
  if (isRecorded(match)) return ['Recap', 'Erase', 'Date', 'Forfeit'];
  if (match.status === 'COMPLETE' || gameId === undefined) return ['Date', 'Forfeit'];
  return [gameId ? 'Move' : 'Resume', 'Date', 'Forfeit'];
}

function stateOf(match: Match, gameId: string | null | undefined): string {
  const finished = gamesFinished(match);
  if (match.status === 'SCHEDULED') return 'Not started';
  if (match.status === 'COMPLETE') return isRecorded(match) ? 'Recorded' : 'Complete';
  if (match.games.length > finished) return `Bowling game ${finished + 1}`;
  return `${gameId === null ? 'Off the lanes after' : 'After'} game ${finished}`;
}

function LineUps({ week: { league }, match }: Pick<Props, 'week' | 'match'>): VNode | null {
  const bowling = match.sides.filter(({ forfeited }) => !forfeited);
  const lines = unusualLines(
    league,
    bowling.flatMap((side) => lineUpLines(league, side)),
  );
  if (lines.length === 0) return null;
  return (
    <div class="waiting">
      {lines.map((line) => (
        <p>{describeLine(league, line)}</p>
      ))}
    </div>
  );
}
