/** The most that the server allows in a game. */
export const MAX_BOWLERS = 12;

/** A blind or a vacancy: there is a score, but no one bowls it. */
export function isAbsent(role: string): boolean {
  return role === 'BLIND' || role === 'VACANT';
}
