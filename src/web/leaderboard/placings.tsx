import type { VNode } from 'preact';
import { MAX_PLACINGS } from '../../game/leaderboard.js';
import type { PlacingFragment } from '../client/generated.js';
import { gamesIn } from '../scoreboard/words.js';
import { Fitted } from '../ui/fitted.js';
import { useTurning } from '../ui/use-turning.js';
import { useTv } from '../ui/use-tv.js';

const ROWS_ON_A_TV = 10;
/** More scores than this wouldn't fit on a row, so they are counted instead. */
const SCORES_ON_A_ROW = 6;

interface Props {
  readonly placings: readonly PlacingFragment[];
  /** What they are ranked by. */
  readonly heading: string;
}

/** A TV turns its pages, and a phone scrolls. */
export function Placings({ placings, heading }: Props): VNode {
  const { pages, shown, label } = useTurning(placings, useTv() ? ROWS_ON_A_TV : MAX_PLACINGS);
  const notes = [
    label && `Page ${label}`,
    placings.length === MAX_PLACINGS && `The first ${MAX_PLACINGS}`,
  ];
  return (
    <table aria-label="Leaderboard" style={{ '--rows': pages[0]?.length }}>
      <thead>
        <tr>
          <th class="place">#</th>
          <th class="name">{notes.filter(Boolean).join(' · ') || 'Name'}</th>
          <th class="games">Games</th>
          <th class="score">{heading}</th>
        </tr>
      </thead>
      <tbody>
        {pages[shown]?.map(({ place, name, score, games, scores }) => (
          <tr key={name} class={place === 1 ? 'leader' : undefined}>
            <td class="place">{place}</td>
            <th class="name" scope="row">
              <Fitted>
                <bdi>{name}</bdi>
              </Fitted>
            </th>
            <td class="games">{games > SCORES_ON_A_ROW ? gamesIn(games) : scores.join(' ')}</td>
            <td class="score">{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
