import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CallInput } from '../../rules/call.js';
import type { TurnFragment } from '../client/generated.js';
import { PinDeck } from '../scoreboard/pin-deck.js';
import { MARK_NAMES } from '../scoreboard/words.js';

interface Props {
  readonly turn: TurnFragment;
  readonly bowl: (ball: CallInput) => void;
}

// Every key keeps its place, so that a thumb can learn it.
const KEYS = ['1', '2', '3', 'X', '4', '5', '6', '7', '8', '9', '/', '-', 'F'];

export function MarkKeys({ turn, bowl }: Props): VNode {
  return (
    <div class="keys">
      {KEYS.map((mark) => (
        <button
          class={MARK_NAMES[mark]?.toLowerCase()}
          disabled={!turn.allowedMarks.includes(mark)}
          onClick={() => bowl({ mark })}
        >
          <span aria-hidden={mark in MARK_NAMES}>{mark}</span>
          {MARK_NAMES[mark] && <small>{MARK_NAMES[mark]}</small>}
        </button>
      ))}
    </div>
  );
}

export function PinKeys({ turn, bowl }: Props): VNode {
  const [standing, setStanding] = useState<number[]>([]);
  const toggle = (pin: number): void =>
    setStanding(
      standing.includes(pin) ? standing.filter((each) => each !== pin) : [...standing, pin],
    );
  return (
    <div class="pin-keys">
      <PinDeck
        pin={(pin) => (
          <button
            class={standing.includes(pin) ? 'pin up' : 'pin'}
            aria-label={`Pin ${pin}`}
            aria-pressed={standing.includes(pin)}
            disabled={turn.standing?.includes(pin) === false}
            onClick={() => toggle(pin)}
          >
            <span>{pin}</span>
          </button>
        )}
      />
      <div class="stack">
        <p class="quiet">Tap the pins left standing.</p>
        <button
          class="primary"
          disabled={standing.length > turn.pinsStanding}
          onClick={() => bowl({ standing })}
        >
          {standing.length === 0 ? 'All down' : `${standing.length} left`}
        </button>
        <div class="choices">
          <button onClick={() => bowl({ mark: '-' })}>Miss</button>
          <button class="foul" onClick={() => bowl({ mark: 'F' })}>
            Foul
          </button>
        </div>
      </div>
    </div>
  );
}
