import './pin-deck.css';
import type { VNode } from 'preact';

/** As the bowler sees them: the head pin is nearest. */
const ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

export function PinDeck({ pin }: { pin: (number: number) => VNode }): VNode {
  return (
    <div class="deck">
      {ROWS.map((row) => (
        <div>{row.map(pin)}</div>
      ))}
    </div>
  );
}
