import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  ClearLaneDocument,
  MoveGameDocument,
  NextGameDocument,
  type GlanceFragment,
} from '../client/generated.js';
import type { Access } from '../client/use-access.js';
import { useChange } from '../client/use-change.js';
import { AbandonDialog } from '../parts/abandon-dialog.js';
import { ChangeForm } from '../parts/change-form.js';
import { Dialog } from '../parts/dialog.js';
import { ChangeNotice } from '../parts/notices.js';
import { StartForm } from '../parts/start-form.js';
import { STATUS } from '../parts/words.js';
import { LinksDialog } from './links-dialog.js';

/** A dialog keeps the game that it was opened for, whatever comes onto the lane meanwhile. */
type Open =
  | { readonly dialog: 'start' }
  | { readonly dialog: 'links'; readonly gameId?: string }
  | { readonly dialog: 'move' | 'abandon'; readonly gameId: string };

interface Props {
  readonly lane: string;
  readonly game: GlanceFragment | null;
  readonly access?: Access;
}

export function LaneCard({ lane, game, access }: Props): VNode {
  const [send, state] = useChange();
  const [open, setOpen] = useState<Open | null>(null);
  const close = (): void => setOpen(null);
  const turn = game?.turn;

  return (
    <article class={turn ? 'panel lane busy' : 'panel lane'} aria-label={`Lane ${lane}`}>
      <header class="row">
        <h2 class="grow clip">Lane {lane}</h2>
        <span class="quiet">
          {game
            ? `Game ${game.gameNumber} · ${turn ? `Frame ${turn.frame}` : STATUS[game.status]}`
            : 'Free'}
        </span>
      </header>
      <ul>
        {game?.bowlers.map((bowler) => (
          <li
            key={bowler.number}
            class={bowler.withdrawn ? 'quiet' : ''}
            aria-current={turn?.bowler.number === bowler.number}
          >
            <bdi class="clip">{bowler.name}</bdi>
            <strong>{bowler.scoreWithHandicap}</strong>
          </li>
        ))}
      </ul>
      <p class="row">
        <a href={`/lane/${lane}`}>Display</a>
        <a href={`/lane/${lane}/console`}>Keypad</a>
        {game && <a href={`/game/${game.gameId}`}>Game page</a>}
      </p>
      <ChangeNotice state={state} />
      {access?.actor === 'DESK' && (
        <fieldset class="actions" disabled={state.sending}>
          {!turn && <button onClick={() => setOpen({ dialog: 'start' })}>Start</button>}
          {game && !turn && (
            <button onClick={() => void send(NextGameDocument, { gameId: game.gameId })}>
              Next game
            </button>
          )}
          {game && (
            <button onClick={() => setOpen({ dialog: 'move', gameId: game.gameId })}>Move</button>
          )}
          {game && turn && (
            <button onClick={() => setOpen({ dialog: 'abandon', gameId: game.gameId })}>
              Abandon
            </button>
          )}
          {game && !turn && (
            <button onClick={() => void send(ClearLaneDocument, { lane })}>Clear</button>
          )}
          {access.hasToken && (
            <button onClick={() => setOpen({ dialog: 'links', gameId: game?.gameId })}>
              Links
            </button>
          )}
        </fieldset>
      )}

      {open?.dialog === 'start' && (
        <Dialog title={`Start a game on lane ${lane}`} onClose={close}>
          <StartForm lane={lane} onDone={close} />
        </Dialog>
      )}
      {open?.dialog === 'links' && <LinksDialog lane={lane} gameId={open.gameId} onClose={close} />}
      {open?.dialog === 'abandon' && <AbandonDialog gameId={open.gameId} onClose={close} />}
      {open?.dialog === 'move' && (
        <Dialog title={`Move from lane ${lane}`} onClose={close}>
          <ChangeForm
            action="Move game"
            onSubmit={(send, { text }) =>
              send(MoveGameDocument, { gameId: open.gameId, toLane: text('to') })
            }
            onDone={close}
          >
            <label>
              To lane <input name="to" required autocomplete="off" />
            </label>
          </ChangeForm>
        </Dialog>
      )}
    </article>
  );
}
