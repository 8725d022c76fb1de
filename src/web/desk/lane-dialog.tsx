import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBakerSide } from '../../game/baker.js';
import { byTheRecap } from '../../league/by-the-recap.js';
import { submit } from '../client/changes.js';
import {
  AbandonGameDocument,
  ClearLaneDocument,
  NextGameDocument,
  type GlanceFragment,
} from '../client/generated.js';
import type { Access } from '../client/use-access.js';
import { AbandonDialog } from '../forms/abandon-dialog.js';
import { MoveAlongDialog } from '../forms/move-along-dialog.js';
import type { Lanes } from '../forms/use-lanes.js';
import { BowlerLink } from '../scoreboard/bowler-link.js';
import { useMatch, type LeagueMatch } from '../scoreboard/use-match.js';
import { lanesIn, lanesTitle, nextGameNumber, partyOf, withHandicap } from '../scoreboard/words.js';
import { Confirm } from '../ui/confirm.js';
import { Dialog } from '../ui/dialog.js';
import { Actions, type Action } from './lane-actions.js';
import { LinksDialog } from './links-dialog.js';
import { MoveDialog } from './move-dialog.js';
import { StartDialog } from './start-dialog.js';

interface Props {
  readonly lane: string;
  readonly lanes: Lanes;
  readonly access?: Access;
  readonly onClose: () => void;
}

interface Chosen {
  readonly action: Action;
  readonly game: GlanceFragment | null;
  readonly match?: LeagueMatch;
}

/** A lane's scores, its pages, and what the desk can do there. */
export function LaneDialog({ lane, lanes, access, onClose }: Props): VNode {
  const pushed = lanes.get(lane) ?? null;
  const match = useMatch(pushed);
  const game = pushed && byTheRecap(pushed, match);
  const own = game?.lanes ?? [lane];
  // An action keeps the game that it was chosen for, whatever comes onto the lane meanwhile.
  const [chosen, choose] = useState<Chosen>();
  if (chosen) {
    const latest = game?.gameId === chosen.game?.gameId ? game : chosen.game;
    return <Acting {...chosen} game={latest} lane={lane} lanes={lanes} onClose={onClose} />;
  }

  return (
    <Dialog
      title={game ? `${lanesTitle(game)}: ${partyOf(game)}` : `Lane ${lane} is free`}
      onClose={onClose}
    >
      {game?.match && (
        <p class="row">
          <a href={`/league/${game.match.leagueId}`}>
            <bdi>{match?.leagueName ?? 'League'}</bdi>, week {game.match.week}
          </a>
          {access?.actor === 'DESK' && (
            <a href={`/league/${game.match.leagueId}/secretary?week=${game.match.week}`}>
              Secretary
            </a>
          )}
          {match?.status === 'COMPLETE' && <span class="quiet">The match is complete.</span>}
        </p>
      )}
      {game?.teams.length === 0 && <Totals game={game} />}
      {game?.teams.map((team) => (
        <Totals key={team.name} game={game} team={team} />
      ))}
      <p class="row">
        {own.map((id) => (
          <a href={`/lane/${id}`}>{own.length > 1 ? `Display ${id}` : 'Display'}</a>
        ))}
        <a href={`/lane/${lane}/overlay`}>Overlay</a>
        <a href={`/lane/${lane}/console`}>Keypad</a>
        {game && <a href={`/game/${game.gameId}`}>Game page</a>}
      </p>
      {access?.actor === 'DESK' && (
        <Actions
          game={game}
          match={match?.status}
          hasToken={access.hasToken}
          onChoose={(action) => choose({ action, game, match })}
        />
      )}
    </Dialog>
  );
}

function Totals({
  game,
  team,
}: {
  game: GlanceFragment;
  team?: GlanceFragment['teams'][number];
}): VNode {
  return (
    <ul class="totals">
      {team && (
        <li>
          <h3>
            <bdi>{team.name}</bdi>
          </h3>{' '}
          <strong>{team.scoreWithHandicap}</strong>
        </li>
      )}
      {game.bowlers
        .filter((bowler) => !team || bowler.team === team.name)
        .map(({ number, name, withdrawn, baker, ...total }) => (
          <li
            key={number}
            class={withdrawn ? 'quiet' : ''}
            aria-current={game.turns.some(({ bowler }) => bowler.number === number)}
          >
            <BowlerLink name={name} linked={!isBakerSide({ baker })} />{' '}
            <span>
              {total.handicap !== 0 && <small class="quiet">{withHandicap(total)} </small>}
              <strong>{total.scoreWithHandicap}</strong>
            </span>
          </li>
        ))}
    </ul>
  );
}

function Acting({ action, game, match, lane, lanes, onClose }: Props & Chosen): VNode {
  if (action === 'Links') return <LinksDialog lane={lane} game={game} onClose={onClose} />;
  if (!game || action === 'Start' || action === 'New party') {
    return <StartDialog lane={lane} lanes={lanes} onClose={onClose} />;
  }
  const seen = { gameId: game.gameId, expectedVersion: game.version };
  const nextNumber = nextGameNumber(game, match);
  const next = `Game ${nextNumber} on ${lanesIn(game)}`;
  switch (action) {
    case 'Move':
      return <MoveDialog game={game} lanes={lanes} onClose={onClose} />;
    case 'Next game elsewhere':
      return <MoveAlongDialog game={game} onClose={onClose} />;
    case 'Abandon':
      return (
        <AbandonDialog
          game={game}
          onAbandon={(what) => submit(what, AbandonGameDocument, seen)}
          onClose={onClose}
        />
      );
    case 'Same party':
    case 'Next game':
      return (
        <Confirm
          title={`${next}?`}
          action={`Start game ${nextNumber}`}
          onConfirm={() => submit(next, NextGameDocument, seen)}
          onClose={onClose}
        >
          The {game.match ? 'match' : 'series'} of {partyOf(game)} goes on, and their phones can
          still score.
        </Confirm>
      );
    case 'Clear':
      return (
        <Confirm
          title={`Clear ${lanesIn(game)}?`}
          action="Clear lane"
          onConfirm={() =>
            submit(`Clearing ${lanesIn(game)}`, ClearLaneDocument, { lane, ...seen })
          }
          onClose={onClose}
        >
          This {game.match ? 'takes the lanes from' : 'ends the series of'} {partyOf(game)}. Their
          scores are kept.
          {game.match && ' If their match has games left, the secretary’s page can resume it.'}
        </Confirm>
      );
  }
}
