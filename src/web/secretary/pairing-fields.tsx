import type { VNode } from 'preact';
import { readLanes } from '../../game/lane-list.js';
import { TextField } from '../ui/fields.js';
import type { League } from './league.js';
import { teamName } from './words.js';

/** A pairing, with its lanes as they are typed. */
export interface Draft {
  readonly teams: readonly number[];
  readonly lanes: string;
}

interface Props {
  readonly league: League;
  /** Those that are in the league in this week. */
  readonly teams: readonly number[];
  /** Those whose match has begun, and must stay. */
  readonly fixed?: readonly number[];
  readonly drafts: readonly Draft[];
  readonly onChange: (drafts: Draft[]) => void;
}

export function pairingsIn(drafts: readonly Draft[]): { teams: number[]; lanes: string[] }[] {
  return drafts.map(({ teams, lanes }) => ({ teams: [...teams], lanes: readLanes(lanes) }));
}

export function idleAmong(teams: readonly number[], drafts: readonly Draft[]): number[] {
  return teams.filter((team) => !drafts.some((draft) => draft.teams.includes(team)));
}

/** A week's matches, set by hand. Whoever is in none of them sits out. */
export function PairingFields({ league, teams, fixed = [], drafts, onChange }: Props): VNode {
  const idle = idleAmong(teams, drafts);

  /** Trading places keeps each team in the week once. */
  function swap(a: number, b: number): void {
    const other = (team: number): number => (team === a ? b : team === b ? a : team);
    onChange(drafts.map((draft) => ({ ...draft, teams: draft.teams.map(other) })));
  }

  return (
    <>
      {drafts.map((draft, at) => (
        <fieldset class="fields pairing" aria-label={`Match ${at + 1}`}>
          {draft.teams.map((team, side) => (
            <label>
              {draft.teams.length === 1 ? 'Team with the bye' : ['First team', 'Second team'][side]}
              <select
                value={team}
                disabled={fixed.includes(team)}
                onChange={(event) => swap(team, Number(event.currentTarget.value))}
              >
                {teams.map((number) => (
                  <option value={number} disabled={fixed.includes(number)}>
                    {teamName(league, number)}
                  </option>
                ))}
              </select>
            </label>
          ))}
          <TextField
            label="Lanes"
            value={draft.lanes}
            onChange={(lanes) =>
              onChange(drafts.map((each) => (each === draft ? { ...each, lanes } : each)))
            }
          />
          <button
            type="button"
            aria-label={`Sit out match ${at + 1}`}
            disabled={draft.teams.some((team) => fixed.includes(team))}
            onClick={() => onChange(drafts.filter((each) => each !== draft))}
          >
            Sit out
          </button>
        </fieldset>
      ))}
      {idle.length > 0 && (
        <p class="row">
          <span class="grow">
            Sitting out: {idle.map((team) => teamName(league, team)).join(', ')}
          </span>
          <button
            type="button"
            onClick={() => onChange([...drafts, { teams: idle.slice(0, 2), lanes: '' }])}
          >
            {idle.length > 1 ? 'Another match' : 'Give them a bye'}
          </button>
        </p>
      )}
    </>
  );
}
