import type { VNode } from 'preact';
import type { LobbyLeagueFragment } from '../client/generated.js';
import { Fitted } from '../ui/fitted.js';
import { useTurning } from '../ui/use-turning.js';

const TEAMS_ON_A_PAGE = 12;

export function Places({ league, week }: { league: LobbyLeagueFragment; week: number }): VNode {
  const { standings, teams } = league;
  const hasLeft = (team: number): boolean => (teams[team - 1]?.lastWeek ?? Infinity) < week;
  const { pages, shown, label } = useTurning(standings, TEAMS_ON_A_PAGE);
  return (
    <section class="places" style={{ '--rows': pages[0]?.length }}>
      <h2>
        Standings <small>{label}</small>
      </h2>
      <table aria-label="Standings">
        <thead>
          <tr>
            <th class="place">#</th>
            <th class="name">Team</th>
            <th>Won</th>
            <th>Lost</th>
          </tr>
        </thead>
        <tbody>
          {pages[shown]?.map(({ place, team, name, won, lost }) => (
            <tr key={team}>
              <td class="place">{place}</td>
              <th class="name" scope="row">
                <Fitted>
                  <span>
                    <bdi>{name}</bdi>
                    {hasLeft(team) && <small> left</small>}
                  </span>
                </Fitted>
              </th>
              {[won, lost].map((points) => (
                <td>
                  <Fitted>
                    <span>{points}</span>
                  </Fitted>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
