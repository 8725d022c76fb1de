import type { VNode } from 'preact';
import { isVacancy } from '../../league/vacancy.js';
import type { ReadRostersQuery } from '../client/generated.js';
import { Refusal } from '../ui/notices.js';
import { isolated } from '../ui/text.js';

const SAMPLE = 'Team, Bowler, Average\nPin Pals, Ann Lee, 172\nPin Pals, Bo Diaz, 158';

export type Rosters = ReadRostersQuery['readRosters'];
export type Team = Rosters['teams'][number];

export const NO_ROSTERS: Rosters = { teams: [], substitutes: [], leftOut: [] };

interface Props extends Rosters {
  readonly text: string;
  readonly error?: string;
  readonly onInput: (text: string) => void;
}

/** Where rosters are pasted, and how they were read. */
export function RostersField({ text, teams, substitutes, leftOut, error, onInput }: Props): VNode {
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
      <Refusal text={error} />
      {teams.length > 0 && (
        <p role="status">
          Teams: {teams.length}. Bowlers: {countOfBowlers(teams)}.{' '}
          {teams.length % 2 === 1 && 'One team has a bye each week. '}
          {leftOut.length > 0 && <span class="quiet">Left out: {leftOut.join(', ')}.</span>}
        </p>
      )}
      <ol class="rosters cards" aria-label="Teams as read">
        {teams.map(({ name, roster }, at) => (
          <RosterCard title={`${at + 1}. ${isolated(name)}`} members={roster} />
        ))}
        {substitutes.length > 0 && <RosterCard title="Substitutes" members={substitutes} />}
      </ol>
    </>
  );
}

function RosterCard({ title, members }: { title: string; members: Team['roster'] }): VNode {
  return (
    <li>
      <h3>{title}</h3>
      {members.map(({ name, average, division }) => (
        <p>
          <bdi>{name}</bdi>{' '}
          <span class="quiet">
            {division && `${isolated(division)} · `}
            {isVacancy(name) ? 'a vacancy' : (average ?? 'no average')}
          </span>
        </p>
      ))}
    </li>
  );
}

export function countOfBowlers(teams: readonly Team[]): number {
  return teams.flatMap(({ roster }) => roster).filter(({ name }) => !isVacancy(name)).length;
}
