import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { GlanceFragment, MatchStatus } from '../client/generated.js';
import { useShield } from '../ui/shield.js';

export type Action =
  | 'Start'
  | 'New party'
  | 'Same party'
  | 'Next game'
  | 'Next game elsewhere'
  | 'Move'
  | 'Abandon'
  | 'Clear'
  | 'Links';

/** A match keeps its lanes between games, and has no game after its last. */
const AFTER_A_LEAGUE_GAME: Record<MatchStatus, Action[]> = {
  SCHEDULED: ['Next game', 'Next game elsewhere', 'New party', 'Move', 'Clear'],
  BEGUN: ['Next game', 'Next game elsewhere', 'Move', 'Clear'],
  COMPLETE: ['New party', 'Clear'],
};

interface Props {
  readonly game: GlanceFragment | null;
  /** For a league's game, once it is known. */
  readonly match?: MatchStatus;
  readonly hasToken: boolean;
  readonly onChoose: (action: Action) => void;
}

function actionsFor({ game, match }: Props): Action[] {
  if (!game) return ['Start'];
  if (game.turn) return ['Move', 'Abandon'];
  if (!game.match) return ['Same party', 'Next game elsewhere', 'New party', 'Move', 'Clear'];
  return match ? AFTER_A_LEAGUE_GAME[match] : ['Clear'];
}

/** What the desk can do on a lane. */
export function Actions(props: Props): VNode {
  const { game, hasToken, onChoose } = props;
  const actions = actionsFor(props).concat(hasToken ? ['Links'] : []);
  const box = useRef<HTMLDivElement>(null);
  useShield(box, `${game?.gameId} ${actions.join()}`);
  return (
    <div ref={box} class="choices">
      {actions.map((action) => (
        <button key={action} onClick={() => onChoose(action)}>
          {action}
        </button>
      ))}
    </div>
  );
}
