import type { VNode } from 'preact';
import type { Team } from '../scoreboard/outcome.js';

export function TeamField({ teams }: { teams: readonly Team[] }): VNode {
  return (
    <label>
      Team
      <select name="team">
        {teams.map(({ name }) => (
          <option value={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
