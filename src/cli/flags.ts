import { InvalidArgumentError } from 'commander';

/** A parser for a flag that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A parser for a flag that `read` may refuse, so that the message names the flag. */
export function readBy<Value>(read: (text: string, earlier?: Value) => Value): typeof read {
  return (text, earlier) => {
    try {
      return read(text, earlier);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };
}
