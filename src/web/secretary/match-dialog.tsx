import type { VNode } from 'preact';
import { EraseDialog } from './erase-dialog.js';
import { ForfeitDialog } from './forfeit-dialog.js';
import { MoveDialog, StartDialog } from './lanes-dialogs.js';
import { addressOf, type Week } from './league.js';
import { LineUpDialog } from './line-up-dialog.js';
import type { Choice } from './match-card.js';
import { PostponeDialog } from './postpone-dialog.js';
import { RecapDialog } from './recap-dialog.js';

interface Props {
  readonly week: Week;
  readonly choice: Choice;
  readonly choose: (choice?: Choice) => void;
  readonly onShowWeek: (week: number) => void;
}

/** The dialog for what was chosen on a match's card. */
export function MatchDialog({ week, choice, choose, onShowWeek }: Props): VNode {
  const { action, match, gameId, lineUpTeam } = choice;
  const props = { week, match, onClose: () => choose(undefined) };
  const { team } = addressOf(week, match);

  /** After a new recap, opens the night's next match that has no scores. After a correction, it only closes. */
  function openNextRecap(): void {
    const at = week.matches.findIndex(({ sides }) => sides.some((each) => each.team === team));
    const next = week.matches
      .slice(at + 1)
      .find(({ status, date }) => status === 'SCHEDULED' && date === match.date);
    choose(next && match.status === 'SCHEDULED' ? { action, match: next } : undefined);
  }

  switch (action) {
    case 'Start':
    case 'Resume':
      return <StartDialog {...props} />;
    case 'Move':
      return <MoveDialog {...props} gameId={gameId ?? ''} />;
    case 'Line-up':
      return <LineUpDialog {...props} team={lineUpTeam ?? team} />;
    case 'Recap':
      return <RecapDialog key={team} {...props} onSaved={openNextRecap} onMoved={onShowWeek} />;
    case 'Erase':
      return <EraseDialog {...props} />;
    case 'Forfeit':
      return <ForfeitDialog {...props} />;
    case 'Postpone':
    case 'Date':
      return <PostponeDialog {...props} />;
  }
}
