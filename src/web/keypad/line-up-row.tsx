import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isAbsent } from '../../game/game.js';
import type { BowlerFragment } from '../client/generated.js';
import { hasBalls } from '../scoreboard/outcome.js';
import { ROLE_NOTES } from '../scoreboard/sheet-notes.js';
import { useShield } from '../ui/shield.js';
import { isolated } from '../ui/text.js';
import { bowlerButton } from './bowler-button.js';
import type { Entry } from './use-entry.js';

export interface Form {
  readonly kind: 'Edit' | 'Substitute for';
  /** As they were when it opened. */
  readonly bowler: BowlerFragment;
}

interface Props {
  readonly bowler: BowlerFragment;
  readonly entry: Entry;
  readonly official: boolean;

  readonly open: (form: Form) => void;
}

export function LineUpRow({ bowler, entry, official, open }: Props): VNode {
  const playing = entry.board.turn !== null;
  const { name, role, score, withdrawn, away, currentFrame } = bowler;
  const absent = isAbsent({ role });
  const hasFramesLeft = playing && currentFrame !== null;
  const row = useRef<HTMLLIElement>(null);
  // A second tap on "Absent" must not land on "Here now".
  useShield(row, JSON.stringify([name, role, withdrawn, away, hasBalls(bowler), hasFramesLeft]));

  function presence(): VNode | false {
    if (withdrawn) return bowlerButton(entry, 'Put back', bowler, { withdrawn: false });
    if (role === 'BLIND') {
      return playing && bowlerButton(entry, 'Here now', bowler, { role: 'BOWLER' });
    }
    if (!hasFramesLeft) return false;
    // A blind's score would take the place of the pins that they have.
    if (role === 'PACER' || hasBalls(bowler)) {
      return bowlerButton(entry, 'Withdraw', bowler, { withdrawn: true });
    }
    return bowlerButton(entry, 'Absent', bowler, { role: 'BLIND', ...(away && { away: false }) });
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
          bowlerButton(entry, away ? 'Back now' : 'Skip for now', bowler, { away: !away })}
        {role !== 'PACER' &&
          (hasFramesLeft || (playing && absent)) &&
          opens('Substitute for', 'Substitute')}
        {official && opens('Edit', 'Edit')}
      </div>
    </li>
  );
}
