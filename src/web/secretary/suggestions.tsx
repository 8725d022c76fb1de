import type { VNode } from 'preact';
import type { League } from './league.js';

/** Completions for fields with `list="members"` or `list="divisions"`. A misspelling would make a new member or division. */
export function Suggestions({ league: { members } }: { league: League }): VNode {
  const lists = {
    members: members.map(({ name }) => name),
    divisions: Array.from(new Set(members.flatMap(({ division }) => division ?? []))),
  };
  return (
    <>
      {Object.entries(lists).map(([id, values]) => (
        <datalist id={id}>
          {values.map((value) => (
            <option value={value} />
          ))}
        </datalist>
      ))}
    </>
  );
}
