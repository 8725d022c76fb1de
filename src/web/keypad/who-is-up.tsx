import type { VNode } from 'preact';
import { expectChange } from '../ui/shield.js';
import type { Scorer } from './use-scorer.js';

/** On a pair, a button for each lane chooses whose ball the keys enter. */
export function WhoIsUp({ scorer }: { scorer: Scorer }): VNode {
  const { board, turn } = scorer;
  if (board.lanes.length < 2) {
    return (
      <p class="turn" role="status">
        <strong class="clip">
          <bdi>{turn?.name}</bdi>
        </strong>
        {turn && <span>{`Frame ${turn.frame} · Ball ${turn.ball}`}</span>}
      </p>
    );
  }

  function choose(lane: string): void {
    expectChange();
    scorer.chooseLane(lane);
  }

  return (
    <div class="pair" role="group" aria-label="The lane that the keys are for">
      {board.lanes.map((lane) => {
        const up = board.turns.find((each) => each.lane === lane);
        return (
          <button key={lane} aria-pressed={lane === scorer.lane} onClick={() => choose(lane)}>
            <small class="clip">Lane {lane}</small>{' '}
            <strong>{up ? <bdi>{up.name}</bdi> : 'No one is up'}</strong>{' '}
            <small>{up && `Frame ${up.frame} · Ball ${up.ball}`}</small>
          </button>
        );
      })}
    </div>
  );
}

/** Takes the keys' place while the chosen lane of a pair waits for the other. */
export function NoOneIsUp({ scorer }: { scorer: Scorer }): VNode {
  const [other] = scorer.board.turns;
  return (
    <p class="outcome" role="status">
      <strong>No one is up on lane {scorer.lane}</strong>{' '}
      {other && (
        <span>
          To enter a ball for <bdi>{other.name}</bdi>, tap Lane {other.lane} above.
        </span>
      )}
    </p>
  );
}
