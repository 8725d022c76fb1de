// In Baker bowling several people share one sheet, and take a whole frame each in turn.
import { inRange } from '../rules/refusal.js';
import type { Entrant } from './events.js';
import { readName } from './names.js';

export const MAX_BAKER_SIDE = 10;

type Side = Pick<Entrant, 'name' | 'baker'>;

/** Someone may be listed twice, as when four people fill five places. */
export function readBakerSide(names: readonly string[]): string[] {
  if (names.length > 0) inRange('The number in a Baker side', names.length, 2, MAX_BAKER_SIDE);
  return names.map((name) => readName(name));
}

export function isBakerSide({ baker = [] }: Pick<Side, 'baker'>): boolean {
  return baker.length > 0;
}

/** Whether a list would change who throws. */
export function changesSide({ baker: before = [] }: Side, baker = before): boolean {
  return JSON.stringify(baker) !== JSON.stringify(before);
}

export function whoThrows({ name, baker = [] }: Side, frame: number): string {
  return baker[(frame - 1) % baker.length] ?? name;
}
