import { allowedMarks, markOf, type Delivery, type Rack } from './rack.js';
import { badInput, inRange, Refusal } from './refusal.js';
import { repeatedIn } from './repeated.js';
import { isSplit } from './splits.js';
import type { Variant } from './variant.js';

/** A ball as someone reports it: give exactly one of `pins`, `mark` and `standing`. */
export interface CallInput {
  readonly pins?: number | null;
  readonly mark?: string | null;
  readonly standing?: readonly number[] | null;
  readonly split?: boolean | null;
}

/** A report with one spelling for each meaning. It has yet to be judged against the rack. */
export type Call =
  | { readonly pins: number; readonly split?: true }
  | { readonly mark: string; readonly split?: true }
  | { readonly standing: readonly number[] };

const MARKS = new Map<string, string | number>([
  ['x', 'X'],
  ['strike', 'X'],
  ['/', '/'],
  ['spare', '/'],
  ['f', 'F'],
  ['foul', 'F'],
  ['-', 0],
  ['miss', 0],
  ['g', 0],
  ['gutter', 0],
]);

/** Undoes what keyboards and word processors do to marks. */
export function plainMarks(text: string): string {
  return text
    .replace(/[①-⑩]/g, (circled) => `(${circled})`)
    .normalize('NFKC')
    .replace(/\p{Dash}/gu, '-')
    .replace(/[×✕✖]/g, 'x')
    .toLowerCase()
    .trim();
}

export function readCall({ pins, mark, standing, split }: CallInput): Call {
  if ([pins, mark, standing].filter((given) => given != null).length !== 1) {
    throw badInput('Give the ball as exactly one of pins, mark and standing.');
  }
  if (standing) return { standing: readLeave(standing) };
  const meaning = pins ?? readMark(mark ?? '');
  const call = typeof meaning === 'number' ? { pins: meaning } : { mark: meaning };
  return split ? { ...call, split } : call;
}

function readMark(mark: string): string | number {
  const plain = plainMarks(mark);
  return /^\d{1,3}$/.test(plain) ? Number(plain) : (MARKS.get(plain) ?? plain.slice(0, 20));
}

export function readLeave(standing: readonly number[]): number[] {
  const leave = standing.map((pin) => inRange('A pin’s number', pin, 1, 10)).sort((a, b) => a - b);
  const twice = repeatedIn(leave);
  if (twice) throw badInput(`Pin ${twice} is listed twice. List each standing pin once.`);
  return leave;
}

/** What the call means at this rack. Refuses a ball that can't be bowled there. */
export function judge(call: Call, rack: Rack, variant: Variant): Delivery {
  const verdict =
    'standing' in call ? byLeave(call.standing, rack, variant) : byCount(call, rack, variant);
  if (typeof verdict !== 'string') return verdict;
  throw new Refusal('INVALID_ROLL', verdict, {
    pinsStanding: rack.pinsStanding,
    allowedMarks: allowedMarks(rack, variant),
  });
}

/** The delivery, or why there can be none. */
type Verdict = Delivery | string;

function byCount(
  call: Exclude<Call, { standing: unknown }>,
  rack: Rack,
  variant: Variant,
): Verdict {
  const verdict = 'pins' in call ? byPins(call.pins, rack) : byMark(call.mark, rack);
  if (typeof verdict === 'string' || !call.split) return verdict;
  if (!rack.fresh) return 'Only a rack’s first ball can leave a split.';
  if (verdict.pins < 1 || verdict.pins > 8) return 'A split leaves 2 to 9 pins standing.';
  if (markOf(verdict, rack, variant) === 'X') return 'A no-tap strike is never a split.';
  return { ...verdict, split: true };
}

function byPins(pins: number, rack: Rack): Verdict {
  if (Number.isInteger(pins) && pins >= 0 && pins <= rack.pinsStanding) return { pins };
  return `${pinsUp(rack)}, so ${pins} can’t fall. Enter 0 to ${rack.pinsStanding}.`;
}

function byMark(mark: string, rack: Rack): Verdict {
  switch (mark) {
    case 'X':
      return rack.fresh
        ? { pins: 10 }
        : 'Only a rack’s first ball can be a strike. Enter / for a spare.';
    case '/':
      return rack.fresh
        ? 'A rack’s first ball can’t be a spare. Enter X for all ten pins.'
        : { pins: rack.pinsStanding };
    case 'F':
      return { pins: 0, foul: true };
    default:
      return `“${mark}” isn’t a mark. Enter X, /, -, F or a number of pins.`;
  }
}

function byLeave(standing: readonly number[], rack: Rack, variant: Variant): Verdict {
  const fallen = standing.find((pin) => rack.standing?.includes(pin) === false);
  if (fallen) return `Pin ${fallen} has already fallen, so it can’t be left standing.`;
  const pins = rack.pinsStanding - standing.length;
  if (pins < 0) return `${pinsUp(rack)}, so this ball can’t leave ${standing.length}.`;
  const split = rack.fresh && markOf({ pins }, rack, variant) !== 'X' && isSplit(standing);
  return split ? { pins, standing, split } : { pins, standing };
}

function pinsUp({ pinsStanding }: Rack): string {
  return pinsStanding === 1 ? 'There is 1 pin standing' : `There are ${pinsStanding} pins standing`;
}
