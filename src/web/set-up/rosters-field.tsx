import type { VNode } from 'preact';
import type { ReadRostersQuery } from '../client/generated.js';
import { Refusal } from '../ui/notices.js';

const SAMPLE = 'Team, Bowler, Average\nPin Pals, Ann Lee, 172\nPin Pals, Bo Diaz, 158';

type Reading = ReadRostersQuery['readRosters'];
export type Team = Reading['teams'][number];

interface Props extends Reading {
  readonly text: string;
  readonly fault?: string;
  readonly onInput: (text: string) => void;
}

/** Where rosters are pasted, and how they were read. */
export function RostersField({ text, teams, leftOut, fault, onInput }: Props): VNode {
  const bowlers = teams.flatMap(({ roster }) => roster).length;
  return (
    <>
      <label>
        Rosters, pasted from a spreadsheet: a row for each bowler, in bowling order
        <textarea
          required
          rows={7}
          spellcheck={false}
          placeholder={SAMPLE}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <Refusal text={fault} />
      {teams.length > 0 && (
        <p role="status">
          Teams: {teams.length}. Bowlers: {bowlers}.{' '}
          {teams.length % 2 === 1 && 'One team has a bye each week. '}
          {leftOut.length > 0 && <span class="quiet">Left out: {leftOut.join(', ')}.</span>}
        </p>
      )}
      <ol class="rosters cards" aria-label="Teams as read">
        {teams.map(({ name, roster }, at) => (
          <li>
            <h3>
              {at + 1}. <bdi>{name}</bdi>
            </h3>
            {roster.map(({ name, average }) => (
              <p>
                <bdi>{name}</bdi> <span class="quiet">{average ?? 'no average'}</span>
              </p>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}
