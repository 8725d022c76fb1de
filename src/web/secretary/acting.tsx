import type { VNode } from 'preact';
import { EraseDialog, ForfeitDialog } from './confirmations.js';
import { MoveDialog, StartDialog } from './lanes-dialogs.js';
import { LineUpDialog } from './line-up-dialog.js';
import type { Choice } from './match-card.js';
import { addressOf, type Week } from './league.js';
import { PostponeDialog } from './postpone-dialog.js';
import { RecapDialog } from './recap-dialog.js';

interface Props {
  readonly week: Week;
  readonly choice: Choice;
  readonly choose: (choice?: Choice) => void;
  readonly onTurn: (week: number) => void;
}

/** The dialog for what was chosen on a match's card. */
export function Acting({ week, choice, choose, onTurn }: Props): VNode {
  const { action, match, gameId, side } = choice;
  const props = { week, match, onClose: () => choose(undefined) };
  const { team } = addressOf(week, match);

  /** A new recap leads on to the next of its night that is wanted. A correction doesn't. */
  function goOn(): void {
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
      return <LineUpDialog {...props} team={side ?? team} />;
    case 'Recap':
      return <RecapDialog key={team} {...props} onSaved={goOn} onMoved={onTurn} />;
    case 'Erase':
      return <EraseDialog {...props} />;
    case 'Forfeit':
      return <ForfeitDialog {...props} />;
    case 'Postpone':
    case 'Date':
      return <PostponeDialog {...props} />;
  }
}
