import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seriesOf } from '../../league/recap.js';
import type { Role } from '../client/generated.js';
import { numberIn, type Row } from './rows.js';
import type { Figures } from './use-preview.js';

interface Props {
  readonly row: Row;
  readonly figures: Figures | undefined;
  /** It shares its position with a row above. */
  readonly isSecond: boolean;
  /** Typing starts at its first score. */
  readonly hasFocus?: boolean;
  /** An empty game of this row is a blind's or vacancy's, unless another row has it. */
  readonly isAbsent: (game: number) => boolean;
  readonly onChange: (changes: Partial<Row>) => void;
  readonly children?: ComponentChildren;
}

/** One row of a sheet. What the league would fill in shows faintly in the empty fields. */
export function RowFields(props: Props): VNode {
  const { row, figures, isSecond, hasFocus, isAbsent, onChange, children } = props;
  const { position, name, role, scores } = row;
  const place = `Position ${position}${isSecond ? ', second bowler' : ''}`;
  // With no average and no scores, the league has only a vacancy's figures for them.
  const isBlank =
    figures?.provisional && figures.role === 'BLIND' && figures.average === figures.absentScore;
  const usual = isBlank ? undefined : figures;
  // An average that the league has can't be typed over, but one that was typed here can.
  const [isTyped, setTyped] = useState(!!row.average);
  const who = name.trim() || place;

  // An average or handicap was the last name's.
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
        <Pins
          label={`${who}: average`}
          value={row.average}
          usual={usual?.average}
          readOnly={figures?.provisional === false && !isTyped}
          onInput={(average) => {
            setTyped(true);
            onChange({ average });
          }}
        />
        <Pins
          label={`${who}: handicap`}
          min={-300}
          value={row.handicap}
          usual={usual?.handicap}
          onInput={(handicap) => onChange({ handicap })}
        />
        {scores.map((score, game) => (
          <Pins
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

interface PinsProps {
  readonly label: string;
  readonly value: string;
  readonly usual: number | null | undefined;
  readonly min?: number;
  readonly readOnly?: boolean;
  readonly class?: string;
  readonly onInput: (text: string) => void;
}

function Pins({ label, value, usual, min = 0, onInput, ...more }: PinsProps): VNode {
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
