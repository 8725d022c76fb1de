import { badInput } from '../rules/refusal.js';

export const MAX_TAGS = 5;

const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** A bowler's name, or a tag. */
export function readName(text: string, what = 'name', most = 40): string {
  const name = text.trim();
  if (!VISIBLE.test(name)) throw badInput(`A ${what} must be 1 to ${most} characters long.`);
  if (Array.from(name.normalize()).length > most) {
    throw badInput(`${quoted(name)} is too long. A ${what} has at most ${most} characters.`);
  }
  if (name.search(FORBIDDEN) >= 0) {
    throw badInput(
      `${quoted(name)} holds control characters or direction overrides, as no ${what} may.`,
    );
  }
  return name;
}

export function readTeamName(text: string): string {
  return readName(text, 'team’s name');
}

/** A tag that is given twice counts once. */
export function readTags(texts: readonly string[]): string[] {
  const tags = new Map<string, string>();
  for (const tag of texts.map((text) => readName(text, 'tag'))) {
    if (!tags.has(keyOf(tag))) tags.set(keyOf(tag), tag);
  }
  if (tags.size > MAX_TAGS) throw badInput(`A game has at most ${MAX_TAGS} tags.`);
  return [...tags.values()];
}

/** Two names, or two tags, are the same if their keys are. The round trip makes ẞ, ß and SS alike. */
export function keyOf(name: string): string {
  return name.trim().replace(FORBIDDEN, '\uFFFD').toLowerCase().toUpperCase().normalize();
}

export function sameName(a: string, b: string): boolean {
  return keyOf(a) === keyOf(b);
}

/** Letters with a stroke have no accent to take off. */
const UNSTROKED: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D', Ħ: 'H' };

/** A name as a search sees it: with no letter case or accents, and one kind of apostrophe, hyphen and space. */
export function searchFormOf(name: string): string {
  return keyOf(
    name
      .replace(/\s+/g, ' ')
      .replace(/[‘’ʼʻ`´′]/g, "'")
      .normalize('NFKD'),
  )
    .normalize('NFKD')
    .replace(/(?=\p{M})\p{Diacritic}/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .replace(/[ØŁĐĦ]/g, (letter) => UNSTROKED[letter] ?? letter);
}

/** A name's search form from each of its words on, such as ANN LEE and LEE. A search is the start of one. */
export function endingsOf(name: string): string[] {
  const form = searchFormOf(name);
  const starts = [...form.matchAll(/^.|(?<![\p{L}\p{N}\p{M}]|\p{L}')[\p{L}\p{N}]|(?<= )./gu)];
  return starts.map(({ index }) => form.slice(index));
}

/** The start of a name that was refused, made safe to show. */
function quoted(name: string): string {
  const letters = Array.from(name.slice(0, 50).replace(FORBIDDEN, '?'));
  return `“${letters.slice(0, 20).join('')}${letters.length > 20 ? '…' : ''}”`;
}
