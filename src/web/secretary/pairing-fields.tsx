import type { VNode } from 'preact';
import { readLanes } from '../../game/lane-list.js';
import { TextField } from '../ui/fields.js';
import type { League } from './league.js';
import { teamName } from './words.js';

/** A pairing, with its lanes as they are typed. */
export interface TypedPairing {
  readonly teams: readonly number[];
  readonly lanes: string;
}

interface Props {
  readonly league: League;
  /** The teams that are in the league in this week. */
  readonly teams: readonly number[];
  /** The teams whose match has begun, and so can't be changed. */
  readonly fixed?: readonly number[];
  readonly pairings: readonly TypedPairing[];
  readonly onChange: (pairings: TypedPairing[]) => void;
}

export function pairingInputs(
  pairings: readonly TypedPairing[],
): { teams: number[]; lanes: string[] }[] {
  return pairings.map(({ teams, lanes }) => ({ teams: [...teams], lanes: readLanes(lanes) }));
}

export function idleAmong(teams: readonly number[], pairings: readonly TypedPairing[]): number[] {
  return teams.filter((team) => !pairings.some((pairing) => pairing.teams.includes(team)));
}

/** A week's matches, set by hand. Whoever is in none of them sits out. */
export function PairingFields({ league, teams, fixed = [], pairings, onChange }: Props): VNode {
  const idle = idleAmong(teams, pairings);

  /** Choosing a team swaps it with the one that was there, so that no team is in two matches. */
  function swap(a: number, b: number): void {
    const other = (team: number): number => (team === a ? b : team === b ? a : team);
    onChange(pairings.map((pairing) => ({ ...pairing, teams: pairing.teams.map(other) })));
  }

  return (
    <>
      {pairings.map((pairing, at) => (
        <fieldset class="fields pairing" aria-label={`Match ${at + 1}`}>
          {pairing.teams.map((team, side) => (
            <label>
              {pairing.teams.length === 1
                ? 'Team with the bye'
                : ['First team', 'Second team'][side]}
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
            value={pairing.lanes}
            onChange={(lanes) =>
              onChange(pairings.map((each) => (each === pairing ? { ...each, lanes } : each)))
            }
          />
          <button
            type="button"
            aria-label={`Sit out match ${at + 1}`}
            disabled={pairing.teams.some((team) => fixed.includes(team))}
            onClick={() => onChange(pairings.filter((each) => each !== pairing))}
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
            onClick={() => onChange([...pairings, { teams: idle.slice(0, 2), lanes: '' }])}
          >
            {idle.length > 1 ? 'Another match' : 'Give them a bye'}
          </button>
        </p>
      )}
    </>
  );
}
