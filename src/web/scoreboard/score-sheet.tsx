import './score-sheet.css';
import type { VNode } from 'preact';
import type { BowlerFragment, FrameFragment } from '../client/generated.js';
import { Fitted } from '../ui/fitted.js';
import { FrameBoxes } from './frame-boxes.js';
import { crownedIn, type Board, type Side, type Team } from './outcome.js';
import { notesOn } from './sheet-notes.js';

interface Props {
  readonly board: Board;
  /** The board without the changes that are still waiting. Whatever differs from it is marked. */
  readonly stored?: Board;
  /** The teams to show, if not all. */
  readonly teams?: readonly Team[];
  /** Totals for the series, this game included: a bowler's by number, and a team's by name. */
  readonly seriesTotals?: ReadonlyMap<number | string, number>;
  /** Makes each frame that has been started a button. */
  readonly onFrame?: (bowler: number, frame: number) => void;
}

export const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The classic sheet. It is sized in ems, so a page fits it by setting a font size. */
export function ScoreSheet({
  board,
  stored = board,
  teams = board.teams,
  seriesTotals,
  onFrame,
}: Props): VNode {
  const crowned = crownedIn(board);
  const membersOf = ({ name }: Team): BowlerFragment[] =>
    board.bowlers.filter(({ team }) => team === name);
  const shown = teams.length > 0 ? teams.flatMap(membersOf) : board.bowlers;
  const frameUp = ({ number }: BowlerFragment): number | undefined =>
    board.turns.find(({ bowler }) => bowler.number === number)?.frame;
  const framesUp = shown.map(frameUp);

  function classIfWaiting<Part extends Side>(side: Part, partOf: (side: Part) => unknown): string {
    const was =
      'frames' in side
        ? stored.bowlers.find(({ number }) => number === side.number)
        : stored.teams.find(({ name }) => name === side.name);
    return was && JSON.stringify(partOf(was as Part)) === JSON.stringify(partOf(side))
      ? ''
      : ' waiting';
  }

  function name(side: Side): VNode {
    return (
      <Fitted>
        <bdi>{side.name}</bdi>
        <small>{notesOn(side, board)}</small>
      </Fitted>
    );
  }

  function total(side: Side): VNode {
    const series = seriesTotals?.get('frames' in side ? side.number : side.name);
    return (
      <td class={`total${classIfWaiting(side, (each) => each.scoreWithHandicap)}`}>
        <Fitted>
          <strong>{side.scoreWithHandicap}</strong>
          <small>
            {'frames' in side && !side.scoreGiven && side.maxScore > side.score && (
              <span>max {side.maxScore + side.handicap}</span>
            )}
            {series !== undefined && <span>series {series}</span>}
          </small>
        </Fitted>
      </td>
    );
  }

  function cell(bowler: BowlerFragment, frame: FrameFragment): VNode {
    const current = frameUp(bowler) === frame.number;
    const differs = classIfWaiting(bowler, ({ frames }) => frames[frame.number - 1]);
    const boxes = <FrameBoxes frame={frame} rules={board.rules} />;
    return (
      <td class={`frame${current ? ' current' : ''}${differs}`} data-frame={frame.number}>
        {onFrame && frame.balls.length > 0 ? (
          <button class="boxes" onClick={() => onFrame(bowler.number, frame.number)}>
            <span class="unseen">{`Correct frame ${frame.number} of ${bowler.name}:`}</span>
            {boxes}
          </button>
        ) : (
          <div class="boxes">{boxes}</div>
        )}
      </td>
    );
  }

  function row(bowler: BowlerFragment): VNode {
    const out = bowler.withdrawn || bowler.away || bowler.role !== 'BOWLER';
    return (
      <tr
        key={bowler.number}
        class={crowned.includes(bowler) ? 'winner' : out ? 'out' : ''}
        aria-current={frameUp(bowler) !== undefined}
        data-bowler={bowler.number}
      >
        <th
          scope="row"
          class={`name${classIfWaiting(bowler, (each) => [each.name, each.role, each.away, each.withdrawn])}`}
        >
          {name(bowler)}
        </th>
        {bowler.frames.map((frame) => cell(bowler, frame))}
        {total(bowler)}
      </tr>
    );
  }

  return (
    <table class="sheet" aria-label="Score sheet">
      <thead>
        <tr>
          <th class="name">Bowler</th>
          {FRAMES.map((number) => (
            <th class={framesUp.includes(number) ? 'current' : ''}>{number}</th>
          ))}
          <th>Total</th>
        </tr>
      </thead>
      {teams.length === 0 && <tbody>{board.bowlers.map(row)}</tbody>}
      {teams.map((team) => (
        <tbody key={team.name}>
          <tr class={crowned.includes(team) ? 'team winner' : 'team'}>
            <th scope="rowgroup" colSpan={11} class="name">
              {name(team)}
            </th>
            {total(team)}
          </tr>
          {membersOf(team).map(row)}
        </tbody>
      ))}
    </table>
  );
}
