/** Bowlers for teams given as `{ Reds: ['Ann', { name: 'Bo', role: 'PACER' }] }`. */
export const inTeams = (teams) =>
  Object.entries(teams).flatMap(([team, bowlers]) =>
    bowlers.map((bowler) => ({
      team,
      ...(typeof bowler === 'string' ? { name: bowler } : bowler),
    })),
  );

export const PAIR = { lane: 7, secondLane: 8 };

export const DOUBLES = inTeams({ Reds: ['Ann', 'Bo'], Blues: ['Cy', 'Di'] });

const LONG_NAMES = [
  'Christopher Williams',
  'Wolfeschlegelsteinha',
  'W'.repeat(20),
  'عبد الرحمن بن الخطاب',
  '山田太郎'.repeat(5),
  'Alexandria Rodriguez',
];

/** Two teams of `size`, with names of 20 characters and the widest totals. */
export function longNamed(size) {
  const bowlers = LONG_NAMES.slice(0, size).map((name) => ({ name, handicap: 100 }));
  return inTeams({ 'Wednesday Wanderers!': bowlers, ['M'.repeat(20)]: bowlers });
}
