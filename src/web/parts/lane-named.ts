/** A lane that was typed, as the server spells it: "07" is "7". */
export function laneNamed(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/^0+(?=\d+$)/, '');
}
