import { badInput, type Refusal } from '../rules/refusal.js';
import { readLane } from './lanes.js';

const MAX_LANES = 1000;

export function wordsIn(list: string): string[] {
  return list.split(/[\s,;]+/).filter(Boolean);
}

/** Reads lanes such as `1-24`, `1 to 4, 7 and 8` or `left,right`. */
export function readLanes(text: string): string[] {
  const plain = text.replace(/\s*\p{Dash}\s*|\s+to\s+/giu, '-').replace(/\sand\s|&/gi, ',');
  const lanes = wordsIn(plain).flatMap(readLaneOrRange);
  if (lanes.length > MAX_LANES) throw tooManyLanes();
  return lanes;
}

function readLaneOrRange(word: string): string[] {
  const range = /^(\d{1,9})-(\d{1,9})$/.exec(word);
  if (!range) return [readLane(word)];
  const first = Number(range[1]);
  const length = Number(range[2]) - first + 1;
  if (length < 1) throw badInput('Write a range with its lower lane first.');
  if (length > MAX_LANES) throw tooManyLanes();
  return Array.from({ length }, (_, index) => String(first + index));
}

function tooManyLanes(): Refusal {
  return badInput(`A centre has at most ${MAX_LANES} lanes.`);
}
