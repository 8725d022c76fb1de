import type { VNode } from 'preact';
import type { League } from './night.js';

/** Suggestions for a field with `list="members"`, since a name spelt another way is another person. */
export function MemberNames({ league }: { league: League }): VNode {
  return (
    <datalist id="members">
      {league.members.map(({ name }) => (
        <option value={name} />
      ))}
    </datalist>
  );
}
