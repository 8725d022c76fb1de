import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GlanceFragment } from '../client/generated.js';
import { KeysDialog, YEAR_MINUTES, type Offer, type Revocation } from '../forms/keys-dialog.js';
import { partyOf } from '../scoreboard/words.js';

const EVENING_MINUTES = 6 * 60;

function offersFor(lane: string, gameId: string | undefined): Offer[] {
  const keypad = `/lane/${lane}/console`;
  const party = {
    name: 'Party’s phones',
    grants: 'Keeps score for this party’s games only',
    path: keypad,
    key: { gameId, readOnly: false, minutes: EVENING_MINUTES },
  };
  return [
    ...(gameId ? [party] : []),
    {
      name: 'TV',
      grants: 'Shows this lane, and can change nothing',
      path: `/lane/${lane}`,
      key: { lane, readOnly: true, minutes: YEAR_MINUTES },
    },
    {
      name: 'Lane’s own keypad',
      grants: 'Starts and scores any game on this lane',
      path: keypad,
      key: { lane, readOnly: false, minutes: YEAR_MINUTES },
    },
  ];
}

function revocationsFor(lane: string, game: GlanceFragment | null): Revocation[] {
  const lanes = {
    button: 'Revoke the lane’s keys…',
    whose: `lane ${lane}`,
    also: 'on its TV, keypad and pinsetter too',
    of: { lane },
  };
  if (!game) return [lanes];
  const { gameId } = game;
  return [{ button: 'Revoke the party’s keys…', whose: partyOf(game), of: { gameId } }, lanes];
}

interface Props {
  readonly lane: string;
  readonly game: GlanceFragment | null;
  readonly onClose: () => void;
}

export function LinksDialog({ lane: first, game, onClose }: Props): VNode {
  const [lane, chooseLane] = useState(first);
  return (
    <KeysDialog
      subject={`lane ${lane}`}
      offers={offersFor(lane, game?.gameId)}
      revocations={revocationsFor(lane, game)}
      onClose={onClose}
    >
      {game?.lanes[1] !== undefined && (
        <div class="free-lanes" role="group" aria-label="Lane">
          {game.lanes.map((id) => (
            <button aria-pressed={id === lane} onClick={() => chooseLane(id)}>
              {id}
            </button>
          ))}
        </div>
      )}
    </KeysDialog>
  );
}

const CENTRE_KEY: Offer = {
  name: 'Centre key',
  grants: 'Lets a program read every game, name, league and event, and the CSV, but change nothing',
  key: { centre: true, readOnly: true, minutes: YEAR_MINUTES },
};

const LEADERBOARD_TV: Offer = {
  name: 'Leaderboard TV',
  grants:
    'Shows any leaderboard. It is a centre key, so it can read all else too, but change nothing',
  path: '/leaderboard',
  key: CENTRE_KEY.key,
};

const REVOKE_CENTRE_KEYS: Revocation = {
  button: 'Revoke the centre keys…',
  whose: 'programs that read the centre',
  also: 'but those of lanes, parties and leagues go on',
  of: { centre: true },
};

export function CentreLinksDialog({ onClose }: Pick<Props, 'onClose'>): VNode {
  return (
    <KeysDialog
      subject="the whole centre"
      offers={[CENTRE_KEY, LEADERBOARD_TV]}
      revocations={[REVOKE_CENTRE_KEYS]}
      onClose={onClose}
    >
      <p class="quiet">For a lane’s TV or keypad, open the lane and press Links.</p>
    </KeysDialog>
  );
}
