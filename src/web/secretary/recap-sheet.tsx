import './recap-sheet.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Week, Side } from './league.js';
import { LineFields } from './line-fields.js';
import { moveThroughScores, moveUpOrDown } from './score-keys.js';
import { Suggestions } from './suggestions.js';
import { emptyLine, hasScores, type TypedLine } from './typed-lines.js';
import { previewOfLine, type PreviewedSide } from './use-preview.js';
import { teamName } from './words.js';

interface Props {
  readonly week: Week;
  readonly sides: readonly Side[];
  readonly previews: readonly PreviewedSide[];
  readonly lines: readonly TypedLine[];
  /** A recap, unlike a line-up, has totals, and positions that two shared. */
  readonly isRecap?: boolean;
  readonly onChange: (lines: TypedLine[]) => void;
}

/** The fields of a recap or a line-up, team by team. */
export function RecapSheet({ week, sides, previews, lines, isRecap, onChange }: Props): VNode {
  const previewOf = (team: number): PreviewedSide | undefined =>
    previews.find((side) => side.team === team);
  const box = useRef<HTMLDivElement>(null);
  // After a line is added or removed, the index of the name field that takes the focus.
  const toFocus = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (toFocus.current === null) return;
    box.current?.querySelectorAll<HTMLElement>('.who input')[toFocus.current]?.focus();
    toFocus.current = null;
  });

  function splice(at: number, count: number, ...added: TypedLine[]): void {
    onChange([...lines.slice(0, at), ...added, ...lines.slice(at + count)]);
  }

  function fieldsFor(line: TypedLine, at: number): VNode {
    const { team, position } = line;
    const inPosition = lines.filter((each) => each.team === team && each.position === position);
    const isExtra = inPosition[0] !== line;
    const isAbsent = (game: number): boolean =>
      (line.role !== 'BOWLER' || (!!isRecap && lines.some(hasScores))) &&
      !isExtra &&
      !inPosition.some(({ scores }) => scores[game]);
    function addOrRemove(): void {
      toFocus.current = isExtra ? at - 1 : at + inPosition.length;
      if (isExtra) splice(at, 1);
      else splice(at + inPosition.length, 0, emptyLine(week.league, team, position));
    }
    return (
      <LineFields
        key={`${position} ${inPosition.indexOf(line)}`}
        line={line}
        figures={previewOfLine(line, previewOf(team))}
        isExtra={isExtra}
        hasFocus={isRecap && at === 0}
        isAbsent={isAbsent}
        onChange={(changes) => splice(at, 1, { ...line, ...changes })}
      >
        {isRecap && (
          <button
            type="button"
            aria-label={`${isExtra ? 'Remove this row from' : 'Add a row to'} position ${position}`}
            onClick={addOrRemove}
          >
            {isExtra ? '−' : '+'}
          </button>
        )}
      </LineFields>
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
        <fieldset key={team} aria-label={teamName(week.league, team)}>
          <div class="sheet-row">
            <h3>
              {teamName(week.league, team)} {forfeited && <small class="quiet">forfeited</small>}
            </h3>
            <div class="pins quiet" aria-hidden="true">
              <small>Avg</small>
              <small>Hcp</small>
              {lines[0]?.scores.map((_, game) => (
                <small>G{game + 1}</small>
              ))}
              <small>Total</small>
            </div>
          </div>
          {lines.map((line, at) => line.team === team && fieldsFor(line, at))}
          {isRecap && (
            <Totals
              games={week.league.rules.gamesPerMatch}
              side={
                lines.some((line) => line.team === team && hasScores(line))
                  ? previewOf(team)
                  : undefined
              }
            />
          )}
        </fieldset>
      ))}
      <Suggestions league={week.league} />
    </div>
  );
}

function Totals({ games, side }: { games: number; side?: PreviewedSide }): VNode {
  const total = (label: string, scores?: readonly number[], series?: number | null): VNode => (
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
      {total('Scratch', side?.scores, side?.series)}
      {total('With handicap', side?.scoresWithHandicap, side?.seriesWithHandicap)}
    </>
  );
}
