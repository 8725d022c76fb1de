import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seriesOf } from '../../league/recap.js';
import type { Role } from '../client/generated.js';
import { numberIn, type TypedLine } from './typed-lines.js';
import type { PreviewedLine } from './use-preview.js';

interface Props {
  readonly line: TypedLine;
  readonly figures: PreviewedLine | undefined;
  /** It is a second or later line in its position, as for a substitute who came in after a game. */
  readonly isExtra: boolean;
  /** The dialog opens with the focus on this line's first score. */
  readonly hasFocus?: boolean;
  /** Whether this line would get a blind's or vacancy's score for a game, counted from 0. */
  readonly isAbsent: (game: number) => boolean;
  readonly onChange: (changes: Partial<TypedLine>) => void;
  readonly children?: ComponentChildren;
}

/** One line of a recap or a line-up. What the league would fill in shows faintly in the empty fields. */
export function LineFields(props: Props): VNode {
  const { line, figures, isExtra, hasFocus, isAbsent, onChange, children } = props;
  const { position, name, role, scores } = line;
  const place = `Position ${position}${isExtra ? ', second bowler' : ''}`;
  // For a newcomer with no average and no scores, the preview has a vacancy's figures, which would mislead.
  const hasNoFigures =
    figures?.provisional && figures.role === 'BLIND' && figures.average === figures.absentScore;
  const usual = hasNoFigures ? undefined : figures;
  // An average that the league has can't be typed over, but one that was typed here can.
  const [isAverageTyped, setAverageTyped] = useState(!!line.average);
  const who = name.trim() || place;

  // A typed average or handicap belonged to the old name, so it is cleared.
  const rename = (name: string): void =>
    onChange({ name, average: '', handicap: '', role: role === 'VACANT' ? 'BOWLER' : role });

  return (
    <div class="sheet-row">
      <div class="who">
        <span class="quiet">{position}</span>
        <input
          aria-label={`${place}: name`}
          list="members"
          dir="auto"
          autocomplete="off"
          required={role !== 'VACANT'}
          placeholder={role === 'VACANT' ? 'Vacant' : 'Name'}
          value={name}
          onInput={(event) => rename(event.currentTarget.value)}
        />
        <select
          aria-label={`${place}: role`}
          value={role}
          onChange={(event) => {
            const role = event.currentTarget.value as Role;
            onChange({ role, name: role === 'VACANT' ? '' : name });
          }}
        >
          <option value="BOWLER">Bowls</option>
          <option value="BLIND">Blind</option>
          <option value="VACANT">Vacant</option>
        </select>
        {children}
      </div>
      <div class="pins">
        <PinsInput
          label={`${who}: average`}
          value={line.average}
          usual={usual?.average}
          readOnly={figures?.provisional === false && !isAverageTyped}
          onInput={(average) => {
            setAverageTyped(true);
            onChange({ average });
          }}
        />
        <PinsInput
          label={`${who}: handicap`}
          min={-300}
          value={line.handicap}
          usual={usual?.handicap}
          onInput={(handicap) => onChange({ handicap })}
        />
        {scores.map((score, game) => (
          <PinsInput
            class="score"
            data-first={(hasFocus && game === 0) || undefined}
            label={`${who}: game ${game + 1}`}
            value={score}
            usual={isAbsent(game) ? figures?.absentScore : null}
            onInput={(typed) =>
              onChange({ scores: scores.map((each, at) => (at === game ? typed : each)) })
            }
          />
        ))}
        <span>{seriesOf(scores.map(numberIn))}</span>
      </div>
    </div>
  );
}

interface PinsInputProps {
  readonly label: string;
  readonly value: string;
  readonly usual: number | null | undefined;
  readonly min?: number;
  readonly readOnly?: boolean;
  readonly class?: string;
  readonly onInput: (text: string) => void;
}

function PinsInput({ label, value, usual, min = 0, onInput, ...more }: PinsInputProps): VNode {
  return (
    <input
      type="number"
      aria-label={label}
      min={min}
      max={300}
      value={value}
      placeholder={usual == null ? undefined : `(${usual})`}
      onFocus={(event) => event.currentTarget.select()}
      // Some browsers count a number up or down as the wheel turns over it.
      onWheel={(event) => event.currentTarget.blur()}
      onInput={(event) => onInput(event.currentTarget.value)}
      {...more}
    />
  );
}
