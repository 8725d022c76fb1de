import type { VNode } from 'preact';
import { headlineOf, type Board } from '../scoreboard/outcome.js';
import { PinDeck } from '../scoreboard/pin-deck.js';
import { Fitted } from '../ui/fitted.js';
import { Names } from '../ui/names.js';

export function NowBowling({ board, lane }: { board: Board; lane: string }): VNode {
  if (!board.turn) {
    return <Headline {...headlineOf(board)} />;
  }
  if (board.warmUp) {
    return <Headline who={[{ name: 'Warming up' }]} words="Balls don’t score yet" />;
  }
  const turn = board.turns.find((each) => each.lane === lane);
  if (!turn) {
    return (
      <Headline who={[{ name: 'No one is up' }]} words={`Play is on lane ${board.turn.lane}`} />
    );
  }
  const { standing, pinsStanding } = turn;
  return (
    <>
      {standing ? (
        <div class="rack" role="img" aria-label={`Pins standing: ${standing.join(', ')}`}>
          <PinDeck pin={(pin) => <span class={standing.includes(pin) ? 'pin up' : 'pin'} />} />
        </div>
      ) : (
        <div class="rack count" aria-hidden="true">
          {pinsStanding}
        </div>
      )}
      <Headline
        who={[turn]}
        words={`Frame ${turn.frame} · Ball ${turn.ball} · ${pinsStanding}\u00A0standing`}
      />
    </>
  );
}

function Headline({ who, words }: { who: readonly { name: string }[]; words: string }): VNode {
  return (
    <div class="headline" role="status">
      <Fitted>
        <strong>
          <Names of={who} />
        </strong>
        <span>{words}</span>
      </Fitted>
    </div>
  );
}
