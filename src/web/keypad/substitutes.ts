import { sameName, searchFormOf } from '../../game/names.js';

/** The most names in a group, which is about a phone's screenful. Typing finds the rest. */
const MOST_NAMES = 12;

export interface Member {
  readonly name: string;
  readonly team: number | null;
}

interface Group {
  readonly title: string;
  readonly names: readonly string[];
  /** How many were left off. */
  readonly more: number;
}

/** The members who aren't in the game and match what is typed, the likeliest first. */
export function suggest(
  members: readonly Member[],
  team: number | null | undefined,
  inTheGame: readonly { readonly name: string }[],
  typed: string,
): Group[] {
  const free = members.filter(
    ({ name }) =>
      !inTheGame.some((bowler) => sameName(bowler.name, name)) &&
      searchFormOf(name).includes(searchFormOf(typed)),
  );
  return Object.entries({
    'On the team': free.filter((member) => member.team === team),
    'The league’s substitutes': free.filter((member) => member.team === null),
    'On other teams': free.filter((member) => member.team !== team && member.team !== null),
  })
    .filter(([, group]) => group.length > 0)
    .map(([title, group]) => ({
      title,
      names: group.slice(0, MOST_NAMES).map(({ name }) => name),
      more: Math.max(0, group.length - MOST_NAMES),
    }));
}
