// Choosing a lane for a game, which may take it from a party that is between games.
import './lane-field.css';
import type { VNode } from 'preact';
import { laneNamed } from '../../game/lanes.js';
import type { GlanceFragment } from '../client/generated.js';
import { useMatch } from '../scoreboard/use-match.js';
import { partyOf } from '../scoreboard/words.js';
import { TextField } from '../ui/fields.js';
import type { Lanes } from './use-lanes.js';

interface Props {
  readonly label: string;
  readonly lanes: Lanes;
  readonly lane: string;
  readonly choose: (lane: string) => void;
}

export function LaneField({ label, lanes, lane, choose }: Props): VNode {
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

export function gamesOn(typed: readonly string[], lanes: Lanes): string[] {
  return typed.flatMap((lane) => lanes.get(laneNamed(lane))?.gameId ?? []);
}

interface Occupant {
  readonly lane: string;
  readonly game: GlanceFragment;
}

/** The party or match that is between games on a lane, unless it is `own`. */
export function useOccupant(typed: string, lanes: Lanes, own?: string): Occupant | undefined {
  const lane = laneNamed(typed);
  const there = lanes.get(lane);
  const game = there && !there.turn && there.gameId !== own ? there : null;
  const match = useMatch(game);
  return game && (!game.match || match?.status === 'BEGUN') ? { lane, game } : undefined;
}

/** `ifTaken` says what becomes of a party. A league's match can't lose its lanes. */
export function describeOccupant({ lane, game }: Occupant, ifTaken: string): string {
  const fate = game.match ? 'Their league match keeps it until it is cleared.' : ifTaken;
  return `Lane ${lane} still has ${partyOf(game)}, between games. ${fate}`;
}
