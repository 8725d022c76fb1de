// The two dialogs that put a game on a lane, and so may take it from a party between games.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { laneNamed } from '../../game/lanes.js';
import { submit } from '../client/changes.js';
import { MoveGameDocument, type GlanceFragment } from '../client/generated.js';
import { StartForm } from '../forms/start-form.js';
import { useMatch } from '../scoreboard/use-match.js';
import { lanesIn, partyOf } from '../scoreboard/words.js';
import { ChangeForm } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { Refusal } from '../ui/notices.js';

/** Each lane, in order, with its game. */
export type Lanes = ReadonlyMap<string, GlanceFragment | null>;

interface Props {
  readonly lanes: Lanes;
  readonly onClose: () => void;
}

interface Warning {
  readonly text: string;
  /** The lane can be taken all the same. */
  readonly evicts: boolean;
}

/** With no `lane`, it asks for one. */
export function StartDialog({ lane, lanes, onClose }: Props & { lane?: string }): VNode {
  const [chosen, choose] = useState(lane ?? '');
  const [second, chooseSecond] = useState('');
  const warning = [useWarning(chosen, lanes), useWarning(second, lanes)].find(Boolean);
  return (
    <Dialog title={lane ? `Start a game on lane ${lane}` : 'Start a game'} onClose={onClose}>
      <StartForm
        lane={chosen}
        canPair
        replacing={gamesOn([chosen, second], lanes)}
        onSecondLane={chooseSecond}
        onDone={onClose}
      >
        {!lane && <LaneField label="Lane" lanes={lanes} lane={chosen} choose={choose} />}
        <Refusal text={warning?.text} />
      </StartForm>
    </Dialog>
  );
}

export function MoveDialog({ game, lanes, onClose }: Props & { game: GlanceFragment }): VNode {
  const [toLane, choose] = useState('');
  const [second, chooseSecond] = useState('');
  const toSecondLane = second.trim() || null;
  const warning = [useWarning(toLane, lanes, game), useWarning(second, lanes, game)].find(Boolean);
  const what = `Moving ${partyOf(game)} to ${lanesIn({ lanes: toSecondLane ? [toLane, toSecondLane] : [toLane] })}`;
  return (
    <Dialog title={`Move ${partyOf(game)} from ${lanesIn(game)}`} onClose={onClose}>
      <ChangeForm
        action={warning?.evicts ? 'Take the lane, and move' : 'Move game'}
        onSubmit={() =>
          submit(what, MoveGameDocument, {
            gameId: game.gameId,
            expectedVersion: game.version,
            fromLane: game.lane,
            toLane,
            toSecondLane,
            replacing: gamesOn([toLane, second], lanes),
          })
        }
        onDone={onClose}
      >
        <LaneField label="To lane" lanes={lanes} lane={toLane} choose={choose} />
        {(game.lanes.length > 1 || game.teams.length > 0) && (
          <TextField label="Second lane, or none to carry on on one" onChange={chooseSecond} />
        )}
        <Refusal text={warning?.text} />
      </ChangeForm>
    </Dialog>
  );
}

function gamesOn(typed: readonly string[], lanes: Lanes): string[] {
  return typed.flatMap((lane) => lanes.get(laneNamed(lane))?.gameId ?? []);
}

interface FieldProps {
  readonly label: string;
  readonly lanes: Lanes;
  readonly lane: string;
  readonly choose: (lane: string) => void;
}

function LaneField({ label, lanes, lane, choose }: FieldProps): VNode {
  const free = Array.from(lanes.keys()).filter((id) => !lanes.get(id));
  return (
    <>
      <TextField label={label} data-first required value={lane} onChange={choose} />
      {free.length > 0 && (
        <div class="free-lanes" role="group" aria-label="Free lanes">
          {free.map((id) => (
            <button
              key={id}
              type="button"
              class="clip"
              aria-pressed={id === lane}
              onClick={() => choose(id)}
            >
              {id}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** What putting a game on this lane would run into. */
function useWarning(typed: string, lanes: Lanes, moving?: GlanceFragment): Warning | undefined {
  const lane = laneNamed(typed);
  const game = lanes.get(lane);
  const waiting = game && !game.turn && game.gameId !== moving?.gameId ? game : null;
  const match = useMatch(waiting);
  if (!waiting) return undefined;
  const still = `Lane ${lane} still has ${partyOf(waiting)}, between games.`;
  if (!waiting.match) return { text: `${still} Taking it ends their series.`, evicts: true };
  if (match?.status !== 'BEGUN') return undefined;
  return { text: `${still} Their league match keeps it until it is cleared.`, evicts: false };
}
