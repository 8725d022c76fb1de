import './team-totals.css';
import type { VNode } from 'preact';
import { sideOf, type FromTheRecap } from '../../league/by-the-recap.js';
import type { MatchFragment } from '../client/generated.js';
import { percent } from '../scoreboard/chance.js';
import { leadOf, sidesOf } from '../scoreboard/outcome.js';
import type { LeagueMatch } from '../scoreboard/use-match.js';
import { pointsWon } from '../scoreboard/words.js';
import { Fitted } from '../ui/fitted.js';

/** No more can be read under a sheet, where every team has its total anyway. */
const MAX_TEAMS = 4;

interface Props {
  readonly board: MatchFragment & FromTheRecap;
  readonly match: LeagueMatch | undefined;
}

export function TeamTotals({ board, match }: Props): VNode {
  const teams = board.teams.filter(({ canWin }) => canWin || match);
  const best = [...teams]
    .sort((a, b) => b.scoreWithHandicap - a.scoreWithHandicap)
    .slice(0, MAX_TEAMS);

  function outlookOf({ canWin, winChance }: MatchFragment['teams'][number]): string | false {
    if (!canWin) return 'forfeit';
    // Against a bye there is no one to beat.
    if (board.status !== 'IN_PROGRESS' || sidesOf(board).length < 2) return false;
    if (board.provisional) return 'hcp may change';
    return !board.unsettled && `${percent(winChance)} to win`;
  }

  return (
    <ul class="team-totals" aria-label="Team totals" style={{ '--teams': best.length }}>
      {teams
        .filter((team) => best.includes(team))
        .map((team) => (
          <li key={team.name}>
            <Fitted>
              <bdi>{team.name}</bdi>
            </Fitted>
            <span class="lead">{leadOf(team, board)}</span>
            <strong>{team.scoreWithHandicap}</strong>
            <div class="outlook">
              {match && (
                <span class="points">
                  {pointsWon(sideOf(team.name, board, match)?.points ?? 0)}
                </span>
              )}
              {outlookOf(team) && <span class="chance quiet">{outlookOf(team)}</span>}
            </div>
          </li>
        ))}
    </ul>
  );
}
