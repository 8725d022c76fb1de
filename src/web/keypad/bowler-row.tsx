import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { BowlerChanges } from '../../game/events.js';
import { isAbsent } from '../../game/game.js';
import type { BowlerFragment } from '../client/generated.js';
import { hasBalls } from '../scoreboard/outcome.js';
import { ROLE_NOTES } from '../scoreboard/sheet-notes.js';
import { useShield } from '../ui/shield.js';
import { isolated } from '../ui/text.js';
import { orSayWhy, type Scorer } from './use-scorer.js';

export interface Form {
  readonly kind: 'Edit' | 'Substitute for';
  /** As they were when it opened. */
  readonly bowler: BowlerFragment;
}

interface Props {
  readonly bowler: BowlerFragment;
  readonly scorer: Scorer;
  readonly open: (form: Form) => void;
}

export function BowlerRow({
  bowler,
  scorer: { board, official, may, change },
  open,
}: Props): VNode {
  const { name, role, score, withdrawn, away, currentFrame } = bowler;
  const hasFramesLeft = !!board.turn && currentFrame !== null;
  const row = useRef<HTMLLIElement>(null);
  // A second tap on "Absent" must not land on "Here now".
  useShield(row, JSON.stringify([name, role, withdrawn, away, hasBalls(bowler), hasFramesLeft]));

  function changes(action: string, changes: BowlerChanges): VNode | false {
    const what = `${action}: ${isolated(name)}`;
    const asked = { type: 'updateBowler', bowler: bowler.number, changes } as const;
    const onClick = (): void => orSayWhy(() => change(what, asked));
    return (
      may(asked) && (
        <button aria-label={what} onClick={onClick}>
          {action}
        </button>
      )
    );
  }

  function opens(kind: Form['kind'], words: string): VNode {
    return (
      <button aria-label={`${kind} ${isolated(name)}`} onClick={() => open({ kind, bowler })}>
        {words}
      </button>
    );
  }

  function presence(): VNode | false {
    if (withdrawn) return changes('Put back', { withdrawn: false });
    if (role === 'BLIND') return !!board.turn && changes('Here now', { role: 'BOWLER' });
    if (!board.match) return changes('Withdraw', { withdrawn: true });
    if (!hasFramesLeft) return false;
    // A blind's score would take the place of the pins that they have.
    if (role === 'PACER' || hasBalls(bowler)) return changes('Withdraw', { withdrawn: true });
    return changes('Absent', { role: 'BLIND', ...(away && { away: false }) });
  }

  const canBeReplaced = role !== 'PACER' && (hasFramesLeft || (board.turn && isAbsent(bowler)));
  return (
    <li ref={row}>
      <bdi>{name}</bdi>{' '}
      <small class="quiet">
        {withdrawn ? 'withdrawn' : ROLE_NOTES[role]}
        {isAbsent(bowler) && `, scores ${score}`}
      </small>
      <div class="choices">
        {presence()}
        {hasFramesLeft &&
          !withdrawn &&
          changes(away ? 'Back now' : 'Skip for now', { away: !away })}
        {board.match && canBeReplaced && opens('Substitute for', 'Substitute')}
        {(official || !board.match) && opens('Edit', 'Edit')}
      </div>
    </li>
  );
}
