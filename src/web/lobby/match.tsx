import type { VNode } from 'preact';
import { byTheRecap, type FromTheRecap } from '../../league/by-the-recap.js';
import {
  LobbyScoreDocument,
  type LobbyGameFragment,
  type RecapFragment,
} from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { percent } from '../scoreboard/chance.js';
import { forfeitOrBye, describeMatchStatus, wonOrTied } from '../scoreboard/match-words.js';
import { lanesTitle } from '../scoreboard/words.js';
import { Fitted } from '../ui/fitted.js';

type Game = LobbyGameFragment & FromTheRecap;

interface Props {
  readonly match: RecapFragment;
  readonly names: ReadonlyMap<number, string>;
  /** Its week in words, if that isn't the heading's. */
  readonly week: string | null;
}

/** Shows the game that is being bowled, or else the series. */
export function Match({ match, names, week }: Props): VNode {
  const game = useCurrentGame(match);
  const isContest = game?.teams.filter(({ canWin }) => canWin).length === 2;
  const hasChances = isContest && game.status === 'IN_PROGRESS' && !game.unsettled;
  const hasBegun = match.status !== 'SCHEDULED';
  const hasPins = game || match.sides.some((side) => side.seriesWithHandicap !== null);
  const where = [week, match.lanes.length > 0 && lanesTitle(match)].filter(Boolean);
  return (
    <table class="pair">
      <thead>
        <tr>
          <th class="name">
            <Fitted>
              <span>
                {where.map((words) => `${words} · `)}
                <b>{stageOf(match, game)}</b>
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
          const team = game?.teams.find(({ number }) => number === side.team);
          return (
            <tr>
              <th class="name" scope="row">
                <Fitted>
                  <bdi>{names.get(side.team)}</bdi>
                </Fitted>
              </th>
              <td class="total">{game ? team?.scoreWithHandicap : side.seriesWithHandicap}</td>
              <td class="chance">
                {hasChances && team
                  ? percent(team.winChance)
                  : (forfeitOrBye(side, match) ?? wonOrTied(side, match))}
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

function useCurrentGame(match: RecapFragment): Game | undefined {
  const gameId = match.status === 'BEGUN' ? match.games[match.games.length - 1]?.gameId : undefined;
  const { state, refusal } = useLive(
    LobbyScoreDocument,
    gameId ? { gameId } : null,
    (data) => data.scoreboardUpdated,
  );
  // What came last may be of the game before.
  return state && state.gameId === gameId && !refusal ? byTheRecap(state, match) : undefined;
}

function stageOf(match: RecapFragment, game: Game | undefined): string {
  if (!game) return describeMatchStatus(match);
  const name = `Game ${match.games.length}`;
  if (game.status !== 'IN_PROGRESS') return `${name} is over`;
  if (game.warmUp) return 'Warming up';
  return `${name}, frame ${Math.min(...game.turns.map(({ frame }) => frame))}`;
}
