import type { VNode } from 'preact';
import {
  LobbyScoreDocument,
  type LobbyGameFragment as Game,
  type LobbyMatchFragment,
} from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { percent } from '../scoreboard/chance.js';
import { MATCH_STATUS, oddityOf, seriesOf } from '../scoreboard/match-words.js';
import { lanesTitle } from '../scoreboard/words.js';
import { Fitted } from '../ui/fitted.js';

interface Props {
  readonly match: LobbyMatchFragment;
  readonly names: ReadonlyMap<number, string>;
}

/** Shows the game that is being bowled, or else the series. */
export function Match({ match, names }: Props): VNode {
  const game = useCurrentGame(match);
  const isContest = match.sides.filter(({ forfeited }) => !forfeited).length === 2;
  const hasChances = isContest && game?.status === 'IN_PROGRESS';
  const hasBegun = match.status !== 'SCHEDULED';
  const hasPins = game || match.sides.some((side) => side.scoresWithHandicap.length > 0);
  return (
    <table class="pair">
      <thead>
        <tr>
          <th class="name">
            <Fitted>
              <span>
                {lanesTitle(match)} · <b>{stageOf(match, game)}</b>
              </span>
            </Fitted>
          </th>
          <th class="total">{hasPins && (game ? 'Game' : 'Series')}</th>
          <th class="chance">{hasChances && 'To win'}</th>
          <th class="points">{hasBegun && 'Points'}</th>
        </tr>
      </thead>
      <tbody>
        {match.sides.map((side) => {
          const team = game && teamIn(game, side.team, match);
          return (
            <tr>
              <th class="name" scope="row">
                <Fitted>
                  <bdi>{names.get(side.team)}</bdi>
                </Fitted>
              </th>
              <td class="total">
                {game ? team?.scoreWithHandicap : seriesOf(side.scoresWithHandicap)}
              </td>
              <td class="chance">
                {hasChances && team ? percent(team.winChance) : oddityOf(side, match)}
              </td>
              <td class="points">
                <Fitted>
                  <span>{hasBegun && side.points}</span>
                </Fitted>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function useCurrentGame({ status, gameIds }: LobbyMatchFragment): Game | undefined {
  const gameId = status === 'BEGUN' ? gameIds[gameIds.length - 1] : undefined;
  const variables = gameId ? { gameId } : null;
  const live = useLive(LobbyScoreDocument, variables, (data) => data.scoreboardUpdated);
  // What came last may be of the game before.
  return live.state && live.state.gameId === gameId && !live.refusal ? live.state : undefined;
}

/** A game's teams are in the match's order, less one that forfeited before it began. */
function teamIn(
  game: Game,
  team: number,
  { sides }: LobbyMatchFragment,
): Game['teams'][number] | undefined {
  if (game.teams.length === sides.length) return game.teams[game.match?.teams.indexOf(team) ?? -1];
  return sides.find(({ forfeited }) => !forfeited)?.team === team ? game.teams[0] : undefined;
}

function stageOf({ status, gameIds }: LobbyMatchFragment, game: Game | undefined): string {
  if (!game) return MATCH_STATUS[status];
  // The series' own numbers count abandoned games too.
  const name = `Game ${gameIds.length}`;
  if (game.status !== 'IN_PROGRESS') return `${name} is over`;
  if (game.warmUp) return 'Warming up';
  return `${name}, frame ${Math.min(...game.turns.map(({ frame }) => frame))}`;
}
