import './sheet.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { teamName, type Night, type Side } from './night.js';
import { RowFields } from './row-fields.js';
import { blankRow, hasScores, type Row } from './rows.js';
import { moveThroughScores, moveUpOrDown } from './score-keys.js';
import { Suggestions } from './suggestions.js';
import { figuresOf, type Previewed } from './use-preview.js';

interface Props {
  readonly night: Night;
  readonly sides: readonly Side[];
  readonly previews: readonly Previewed[];
  readonly rows: readonly Row[];
  /** A recap, unlike a line-up, has totals, and positions that two shared. */
  readonly isRecap?: boolean;
  readonly onChange: (rows: Row[]) => void;
}

/** The rows of a match, team by team. */
export function Sheet({ night, sides, previews, rows, isRecap, onChange }: Props): VNode {
  const previewOf = (team: number): Previewed | undefined =>
    previews.find((side) => side.team === team);
  const box = useRef<HTMLDivElement>(null);
  const toFocus = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (toFocus.current === null) return;
    box.current?.querySelectorAll<HTMLElement>('.who input')[toFocus.current]?.focus();
    toFocus.current = null;
  });

  function splice(at: number, count: number, ...added: Row[]): void {
    onChange([...rows.slice(0, at), ...added, ...rows.slice(at + count)]);
  }

  function fieldsFor(row: Row, at: number): VNode {
    const { team, position } = row;
    const here = rows.filter((each) => each.team === team && each.position === position);
    const isSecond = here[0] !== row;
    const isAbsent = (game: number): boolean =>
      (row.role !== 'BOWLER' || (!!isRecap && rows.some(hasScores))) &&
      !isSecond &&
      !here.some(({ scores }) => scores[game]);
    function addOrRemove(): void {
      toFocus.current = isSecond ? at - 1 : at + here.length;
      if (isSecond) splice(at, 1);
      else splice(at + here.length, 0, blankRow(night.league, team, position));
    }
    return (
      <RowFields
        key={`${position} ${here.indexOf(row)}`}
        row={row}
        figures={figuresOf(row, previewOf(team))}
        isSecond={isSecond}
        hasFocus={isRecap && at === 0}
        isAbsent={isAbsent}
        onChange={(changes) => splice(at, 1, { ...row, ...changes })}
      >
        {isRecap && (
          <button
            type="button"
            aria-label={`${isSecond ? 'Remove this row from' : 'Add a row to'} position ${position}`}
            onClick={addOrRemove}
          >
            {isSecond ? '−' : '+'}
          </button>
        )}
      </RowFields>
    );
  }

  return (
    <div
      ref={box}
      class="stack recap-sheet"
      onKeyDown={(event) => {
        moveThroughScores(event);
        moveUpOrDown(event);
      }}
    >
      {sides.map(({ team, forfeited }) => (
        <fieldset key={team} aria-label={teamName(night.league, team)}>
          <div class="sheet-row">
            <h3>
              {teamName(night.league, team)} {forfeited && <small class="quiet">forfeited</small>}
            </h3>
            <div class="pins quiet" aria-hidden="true">
              <small>Avg</small>
              <small>Hcp</small>
              {rows[0]?.scores.map((_, game) => (
                <small>G{game + 1}</small>
              ))}
              <small>Total</small>
            </div>
          </div>
          {rows.map((row, at) => row.team === team && fieldsFor(row, at))}
          {isRecap && (
            <Totals
              games={night.league.rules.gamesPerMatch}
              side={
                rows.some((row) => row.team === team && hasScores(row))
                  ? previewOf(team)
                  : undefined
              }
            />
          )}
        </fieldset>
      ))}
      <Suggestions league={night.league} />
    </div>
  );
}

function Totals({ games, side }: { games: number; side?: Previewed }): VNode {
  const line = (label: string, scores?: readonly number[], series?: number | null): VNode => (
    <div class="sheet-row team-total">
      <span class="quiet">{label}</span>
      <div class="pins">
        <span />
        <span />
        {Array.from({ length: games }, (_, game) => (
          <b>{scores?.[game] ?? '–'}</b>
        ))}
        <b>{series ?? '–'}</b>
      </div>
    </div>
  );
  return (
    <>
      {line('Scratch', side?.scores, side?.series)}
      {line('With handicap', side?.scoresWithHandicap, side?.seriesWithHandicap)}
    </>
  );
}
