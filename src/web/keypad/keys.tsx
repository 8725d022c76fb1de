import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TurnFragment } from '../client/generated.js';
import { PinDeck } from '../parts/pin-deck.js';
import type { Press } from './use-entry.js';

interface Props {
  readonly turn: TurnFragment;
  readonly press: (press: Press) => void;
}

// Every key keeps its place, so that a thumb can learn it.
const KEYS = ['1', '2', '3', 'X', '4', '5', '6', '7', '8', '9', '/', '-', 'F'];
const NAMES: Record<string, string> = { X: 'Strike', '/': 'Spare', '-': 'Miss', F: 'Foul' };

export function MarkKeys({ turn, press }: Props): VNode {
  return (
    <div class="keys">
      {KEYS.map((mark) => (
        <button
          class={NAMES[mark]?.toLowerCase()}
          aria-label={NAMES[mark]}
          disabled={!turn.allowedMarks.includes(mark)}
          onClick={() => press({ mark })}
        >
          {mark} {NAMES[mark] && <small>{NAMES[mark]}</small>}
        </button>
      ))}
    </div>
  );
}

export function PinKeys({ turn, press }: Props): VNode {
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
        <p class="quiet">Of {turn.pinsStanding}, tap the pins left standing.</p>
        <button class="primary" onClick={() => press({ standing })}>
          {standing.length === 0 ? 'All down' : `${standing.length} left`}
        </button>
      </div>
    </div>
  );
}
