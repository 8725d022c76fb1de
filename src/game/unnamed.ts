/** "Bowler 1" stands in for whoever gave no name, so it is no one and has no record. */
export function isUnnamed(name: string): boolean {
  return /^\s*bowler\s*\d+\s*$/i.test(name);
}
