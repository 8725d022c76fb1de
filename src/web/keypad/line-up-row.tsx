import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isAbsent } from '../../game/game.js';
import type { BowlerFragment } from '../client/generated.js';
import { hasBalls } from '../scoreboard/outcome.js';
import { ROLE_NOTES } from '../scoreboard/sheet-notes.js';
import { useShield } from '../ui/shield.js';
import { isolated } from '../ui/text.js';
import type { BowlerButton } from './use-bowler-buttons.js';

export interface Form {
  readonly kind: 'Edit' | 'Substitute for';
  /** As they were when it opened. */
  readonly bowler: BowlerFragment;
}

interface Props {
  readonly bowler: BowlerFragment;
  /** The game is in progress. */
  readonly playing: boolean;
  readonly official: boolean;
  readonly canPutBack: boolean;
  readonly button: BowlerButton;
  readonly open: (form: Form) => void;
}

export function LineUpRow({ bowler, playing, official, canPutBack, button, open }: Props): VNode {
  const { name, role, score, withdrawn, away, currentFrame } = bowler;
  const absent = isAbsent({ role });
  const hasFramesLeft = playing && currentFrame !== null;
  const row = useRef<HTMLLIElement>(null);
  // A second tap on "Absent" must not land on "Here now".
  useShield(row, JSON.stringify([name, role, withdrawn, away, hasBalls(bowler), hasFramesLeft]));

  function presence(): VNode | false {
    if (withdrawn) return canPutBack && button('Put back', bowler, { withdrawn: false });
    if (role === 'BLIND') return playing && button('Here now', bowler, { role: 'BOWLER' });
    if (!hasFramesLeft) return false;
    // A blind's score would take the place of the pins that they have.
    if (role === 'PACER' || hasBalls(bowler)) {
      return button('Withdraw', bowler, { withdrawn: true });
    }
    return button('Absent', bowler, { role: 'BLIND', ...(away && { away: false }) });
  }

  function opens(kind: Form['kind'], words: string): VNode {
    return (
      <button aria-label={`${kind} ${isolated(name)}`} onClick={() => open({ kind, bowler })}>
        {words}
      </button>
    );
  }

  return (
    <li ref={row}>
      <bdi>{name}</bdi>{' '}
      <small class="quiet">
        {withdrawn ? 'withdrawn' : ROLE_NOTES[role]}
        {absent && `, scores ${score}`}
      </small>
      <div class="choices">
        {presence()}
        {hasFramesLeft &&
          !withdrawn &&
          button(away ? 'Back now' : 'Skip for now', bowler, { away: !away })}
        {role !== 'PACER' &&
          (hasFramesLeft || (playing && absent)) &&
          opens('Substitute for', 'Substitute')}
        {official && opens('Edit', 'Edit')}
      </div>
    </li>
  );
}
