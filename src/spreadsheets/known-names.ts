// Finds a league's team or member by the name that another program's sheet has for them.
import { keyOf, searchFormOf } from '../game/names.js';

/** "Lee, Ann" as "Ann Lee". "Al Roy, Jr." is the right way round already. */
export function firstNameFirst(name: string): string {
  return name.replace(/^([^,]+), ?(?! |(?:[js]r\.?|i+|iv)$)([^,]+)$/i, '$2 $1');
}

/**
 * Gives a function that finds the same name, or else the only one that differs just in its order,
 * accents or punctuation.
 */
export function finderOf<Named extends { readonly name: string }>(
  all: readonly Named[],
): (name: string) => Named | undefined {
  const [same, alike] = [indexBy(keyOf), indexBy(looseFormOf)];
  return (name) => same.get(keyOf(name)) ?? alike.get(looseFormOf(name));

  function indexBy(formOf: (name: string) => string): Map<string, Named | undefined> {
    const index = new Map<string, Named | undefined>();
    for (const each of all) {
      const form = formOf(each.name);
      index.set(form, index.has(form) ? undefined : each);
    }
    return index;
  }
}

function looseFormOf(name: string): string {
  return searchFormOf(firstNameFirst(name)).replace(/[.,']/g, '');
}
