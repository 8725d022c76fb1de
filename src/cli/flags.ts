import { InvalidArgumentError } from 'commander';
import { readLane } from '../game/lanes.js';

const MAX_LANES = 1000;

/** A parser for a flag that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function wordsIn(list: string): string[] {
  return list.split(/[\s,;]+/).filter(Boolean);
}

/** Reads lanes such as `1-24` or `left,right`. */
export function laneList(text: string): string[] {
  const lanes = wordsIn(text.replace(/\s*\p{Dash}\s*/gu, '-')).flatMap(lanesIn);
  if (lanes.length > MAX_LANES) throw tooManyLanes();
  return lanes;
}

function lanesIn(word: string): string[] {
  const range = /^(\d{1,9})-(\d{1,9})$/.exec(word);
  if (!range) return [readLane(word)];
  const first = Number(range[1]);
  const length = Number(range[2]) - first + 1;
  if (length < 1) throw new InvalidArgumentError('Write a range with its lower lane first.');
  if (length > MAX_LANES) throw tooManyLanes();
  return Array.from({ length }, (_, index) => String(first + index));
}

function tooManyLanes(): Error {
  return new InvalidArgumentError(`A centre has at most ${MAX_LANES} lanes.`);
}
