export const VACANT = 'Vacant';

/** Whether a name is a way of writing that no one has the place, such as "VACANT 1" or "TBD". */
export function isVacancy(name: string): boolean {
  return /^\(?(vacant|vacancy|tbd|tba)\)?([\s#(-]*\d+\)?|[\s-]+[a-z])?$/i.test(name.trim());
}
