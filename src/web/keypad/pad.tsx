import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { inBrowser } from '../client/storage.js';
import type { Access } from '../client/use-access.js';
import type { Series } from '../scoreboard/use-series.js';
import { lanesIn } from '../scoreboard/words.js';
import { ChangeForm } from '../ui/change-form.js';
import { ChangeList } from '../ui/change-list.js';
import { useShield } from '../ui/shield.js';
import { GameOver } from './game-over.js';
import { MarkKeys, PinKeys } from './keys.js';
import type { Scorer } from './use-scorer.js';
import { NoOneIsUp, WhoIsUp } from './who-is-up.js';

const BY_PINS = 'pinfall:by-pins';
/** The shield stays longer at the end of a game than at a new turn, since "Next game" appears where the keys were. */
const AFTER_THE_GAME_MS = 1200;

export type Question = 'bowlers' | 'abandon' | 'next game' | 'move along' | 'new party';

interface Props {
  readonly scorer: Scorer;
  readonly series: Series | undefined;
  readonly access: Access;
  readonly ask: (question: Question) => void;
}

/** The keys, and the buttons round them. */
export function Pad({ scorer, series, access, ask }: Props): VNode {
  const { board, turn, toUndo, may } = scorer;
  const [byPins, setByPins] = useState(inBrowser.get(BY_PINS) !== null);
  const over = !board.turn;
  // The keys are reset only when this changes, so that a rename or a new bowler doesn't clear the pins that were tapped.
  const ballToBowl = turn && [turn.bowler.number, turn.frame, turn.ball, turn.pinsStanding];
  const meaning = JSON.stringify([over, board.warmUp, ballToBowl]);
  const pad = useRef<HTMLElement>(null);
  useShield(pad, meaning, over ? AFTER_THE_GAME_MS : undefined);
  // Once a league's game is over, all that a guest may do to its bowlers is put one back.
  const canPutBack = board.bowlers.some(
    ({ number: bowler, withdrawn }) =>
      withdrawn && may({ type: 'updateBowler', bowler, changes: { withdrawn: false } }),
  );
  const offersBowlers = !board.match || !over || access.official || canPutBack;
  const Keys = byPins ? PinKeys : MarkKeys;

  function switchKeys(): void {
    inBrowser.set(BY_PINS, byPins ? null : 'yes');
    setByPins(!byPins);
  }

  function keys(): VNode {
    if (board.warmUp) return <WarmingUp scorer={scorer} />;
    if (turn) return <Keys key={byPins && meaning} turn={turn} bowl={scorer.bowl} />;
    return <NoOneIsUp scorer={scorer} />;
  }

  return (
    <section ref={pad} class="pad" aria-label="Keypad">
      <ChangeList />
      {over && <GameOver scorer={scorer} series={series} onChanges={() => ask('next game')} />}

      {over && access.canStart && !holdsItsLanes(scorer) && (
        <button onClick={() => ask('new party')}>New party…</button>
      )}
      {!over && <WhoIsUp scorer={scorer} />}
      {!over && <div class="keys-room">{keys()}</div>}
      <button class="undo" disabled={!toUndo} onClick={scorer.undo}>
        Undo {toUndo}
      </button>
      <div class="choices tools">
        {!over && <button onClick={switchKeys}>{byPins ? 'Marks' : 'Pins'}</button>}
        {offersBowlers && <button onClick={() => ask('bowlers')}>Bowlers</button>}
        {over && access.actor === 'DESK' && (!board.match || holdsItsLanes(scorer)) && (
          <button onClick={() => ask('move along')}>Next game elsewhere…</button>
        )}
        {!over && may({ type: 'abandonGame' }) && (
          <button onClick={() => ask('abandon')}>Abandon</button>
        )}
      </div>
    </section>
  );
}

/** A league's match keeps its lanes until it is complete, or is no longer to be bowled. */
function holdsItsLanes({ board, match }: Scorer): boolean {
  if (match) return match.status !== 'COMPLETE' && !match.leagueVoided;
  // A league's game with no match yet is waiting for it to load, unless it was abandoned or voided, when it may have none.
  return board.match !== null && board.status !== 'ABANDONED' && !board.voided;
}

function WarmingUp({ scorer: { board, change } }: { scorer: Scorer }): VNode {
  const what = `Ending the warm-up on ${lanesIn(board)}`;
  return (
    <ChangeForm
      action="Start scoring"
      onSubmit={() => change(what, { type: 'updateGame', changes: { warmUp: false } })}
    >
      <p class="outcome">
        <strong>Warming up</strong> Practice balls score nothing.
      </p>
    </ChangeForm>
  );
}
