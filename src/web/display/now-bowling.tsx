import type { VNode } from 'preact';
import type { BoardFragment, BowlerFragment } from '../client/generated.js';
import { PinDeck } from '../parts/pin-deck.js';

export function NowBowling({ board }: { board: BoardFragment }): VNode {
  const { turn } = board;
  if (!turn) return <Result board={board} />;
  const { standing, pinsStanding } = turn;
  return (
    <>
      {standing ? (
        <div role="img" aria-label={`Pins standing: ${standing.join(', ')}`}>
          <PinDeck pin={(pin) => <span class={standing.includes(pin) ? 'pin up' : 'pin'} />} />
        </div>
      ) : (
        <div class="count" aria-hidden="true">
          {pinsStanding}
        </div>
      )}
      <div class="headline" role="status">
        <strong class="clip">
          <bdi>{turn.bowler.name}</bdi>
        </strong>
        <span>
          Frame {turn.frame} · Ball {turn.ball} · {pinsStanding}&nbsp;standing
        </span>
      </div>
    </>
  );
}

function Result({ board }: { board: BoardFragment }): VNode {
  const winners = winnersOf(board);
  const contested = board.bowlers.length > 1;
  const outcome = !contested ? 'Final score' : winners.length > 1 ? 'Tied on' : 'Wins with';
  return (
    <div class="headline" role="status">
      <strong class="clip">
        {winners.length === 0 && 'Game abandoned'}
        {winners.map((bowler, index) => (
          <>
            {index > 0 && ' & '}
            <bdi>{bowler.name}</bdi>
          </>
        ))}
      </strong>
      {winners[0] && (
        <span>
          {outcome} {winners[0].scoreWithHandicap}
        </span>
      )}
    </div>
  );
}

function winnersOf({ status, bowlers }: BoardFragment): BowlerFragment[] {
  const finishers = status === 'FINISHED' ? bowlers.filter((bowler) => !bowler.withdrawn) : [];
  const best = Math.max(...finishers.map((bowler) => bowler.scoreWithHandicap));
  return finishers.filter((bowler) => bowler.scoreWithHandicap === best);
}
