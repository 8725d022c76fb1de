import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { EndWarmUpDocument, NextGameDocument, type BoardFragment } from '../client/generated.js';
import { hasBalls, outcomeOf } from '../scoreboard/outcome.js';
import type { LeagueMatch } from '../scoreboard/use-match.js';
import type { Series } from '../scoreboard/use-series.js';
import { lanesIn } from '../scoreboard/words.js';
import { ChangeForm } from '../ui/change-form.js';
import { ChangeList } from '../ui/change-list.js';
import { useShield } from '../ui/shield.js';
import { isolated } from '../ui/text.js';
import { MarkKeys, PinKeys } from './keys.js';
import { MatchSoFar } from './match-so-far.js';
import { placeOf } from './turn-after.js';
import type { Entry } from './use-entry.js';
import { WhoIsUp } from './who-is-up.js';

const BY_PINS = 'pinfall:by-pins';
/** Longer than for a new turn, since "Next game" appears where the keys were. */
const AFTER_THE_GAME_MS = 1200;

export type Asked = 'bowlers' | 'line-up' | 'abandon' | 'next game' | 'new party';

interface Props {
  readonly entry: Entry;
  readonly series: Series | undefined;
  readonly match: LeagueMatch | undefined;
  readonly official: boolean;
  readonly canStart: boolean;
  readonly ask: (dialog: Asked) => void;
}

/** The keys, and the buttons round them. */
export function Pad({ entry, series, match, official, canStart, ask }: Props): VNode {
  const { board, turn, waiting, last } = entry;
  const [byPins, setByPins] = useState(localStorage.getItem(BY_PINS) !== null);
  const over = !board.turn && !waiting;
  // A rename or a new bowler leaves this as it is, and so leaves the chosen pins alone.
  const meaning = JSON.stringify([over, board.warmUp, turn && [placeOf(turn), turn.pinsStanding]]);
  const pad = useRef<HTMLElement>(null);
  useShield(pad, meaning, over ? AFTER_THE_GAME_MS : undefined);
  const canAbandon = official || !board.match || !(waiting || board.bowlers.some(hasBalls));
  // Once a league's game is over, all that a guest may do to its bowlers is put one back.
  const canPutBack = !match?.complete && board.bowlers.some(({ withdrawn }) => withdrawn);
  const hasBowlers = !board.match || !over || official || canPutBack;
  const Keys = byPins ? PinKeys : MarkKeys;

  function switchKeys(): void {
    if (byPins) localStorage.removeItem(BY_PINS);
    else localStorage.setItem(BY_PINS, 'yes');
    setByPins(!byPins);
  }

  return (
    <section ref={pad} class="pad" aria-label="Keypad">
      <ChangeList />
      {over && !board.match && <GameOver board={board} series={series} ask={ask} />}
      {over && match && <MatchSoFar board={board} match={match} />}
      {over && canStart && (!board.match || match?.complete) && (
        <button onClick={() => ask('new party')}>New party…</button>
      )}
      {!over && (
        <>
          <WhoIsUp entry={entry} />
          <div class="keys-room">
            {board.warmUp ? (
              <WarmingUp board={board} />
            ) : (
              turn && <Keys key={byPins && meaning} turn={turn} bowl={entry.bowl} />
            )}
          </div>
        </>
      )}
      <button class="undo" disabled={!last} onClick={entry.undo}>
        {waiting ? 'Cancel' : 'Undo'} {last}
      </button>
      <div class="choices tools">
        {!over && <button onClick={switchKeys}>{byPins ? 'Marks' : 'Pins'}</button>}
        {hasBowlers && (
          <button onClick={() => ask(board.match ? 'line-up' : 'bowlers')}>Bowlers</button>
        )}
        {!over && canAbandon && <button onClick={() => ask('abandon')}>Abandon</button>}
      </div>
    </section>
  );
}

function WarmingUp({ board }: { board: BoardFragment }): VNode {
  const what = `Ending the warm-up on ${lanesIn(board)}`;
  return (
    <ChangeForm
      action="Start scoring"
      onSubmit={() => submit(what, EndWarmUpDocument, { gameId: board.gameId })}
    >
      <p class="outcome">
        <strong>Warming up</strong> Practice balls score nothing.
      </p>
    </ChangeForm>
  );
}

function GameOver({
  board,
  series,
  ask,
}: Pick<Props, 'series' | 'ask'> & { board: BoardFragment }): VNode {
  const { gameId, gameNumber } = board;
  const { leaders, words } = outcomeOf(board);
  return (
    <>
      <p class="outcome" role="status">
        <strong>{leaders.map(({ name }) => isolated(name)).join(' & ')}</strong>{' '}
        <span>{words}</span>
      </p>
      {series && (
        <p class="quiet series-totals">
          Series:{' '}
          {board.bowlers
            .map(({ number, name }) => `${isolated(name)}\u00A0${series.totals.get(number)}`)
            .join(' · ')}
        </p>
      )}
      <ChangeForm
        action={`Same party: game ${gameNumber + 1}`}
        onSubmit={() =>
          submit(`Game ${gameNumber + 1} on ${lanesIn(board)}`, NextGameDocument, { gameId })
        }
      />
      <button onClick={() => ask('next game')}>Same party, with changes…</button>
    </>
  );
}
