import type { VNode } from 'preact';
import type { BowlerProfileFragment } from '../client/generated.js';
import { PinDeck } from '../scoreboard/pin-deck.js';
import { gamesIn } from '../scoreboard/words.js';

const MOST_LEAVES = 12;

/** What to practise: the leaves that cost most, priced in pins a game. */
export function Leaves({ profile }: { profile: BowlerProfileFragment }): VNode {
  const { gamesWithBalls, gamesWithPins } = profile;
  const costly = profile.leaves
    .filter((leave) => leave.pinsLost > 0)
    .map((leave) => {
      // A first ball that misses leaves all ten, however the game was entered.
      const games = leave.pins.length === 10 ? gamesWithBalls : gamesWithPins;
      return { ...leave, games, pinsPerGame: leave.pinsLost / games };
    })
    .sort((a, b) => b.pinsPerGame - a.pinsPerGame)
    .slice(0, MOST_LEAVES);
  return (
    <section class="panel stack leaves">
      <h2>What to practise</h2>
      <ul class="cards">
        {costly.map(({ pins, split, attempts, converted, games, pinsPerGame }) => (
          <li key={pins.join()}>
            <div aria-hidden="true">
              <PinDeck pin={(pin) => <span class={pins.includes(pin) ? 'pin up' : 'pin'} />} />
            </div>
            <p>
              {nameOf(pins, split)} costs you{' '}
              <strong>{pinsPerGame < 0.05 ? 'under 0.1' : pinsPerGame.toFixed(1)}</strong> a game.
              <small class="quiet">
                Made {converted} of {attempts}, in {gamesIn(games)}
              </small>
            </p>
          </li>
        ))}
      </ul>
      <p class="quiet">
        {gamesWithPins === 0
          ? 'Choose Pins on the keypad, and this will show what each spare that you miss costs you.'
          : `From ${gamesIn(gamesWithPins)} entered by pins. A cost is the pins that making it every time would have added, bonuses included.`}
      </p>
    </section>
  );
}

function nameOf(pins: readonly number[], split: boolean): string {
  if (pins.length === 10) return 'The full rack';
  return pins.length === 1 ? `The ${pins[0]} pin` : `The ${pins.join('-')}${split ? ' split' : ''}`;
}
