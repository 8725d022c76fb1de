// The season night by night, in the order that averages follow.
import { total } from './points.js';

/** A match is known in its week by its teams, in either order. */
export const keyOf = (teams) => teams.toSorted((a, b) => a - b).join();

const meanOf = ({ games, pins }) => (games > 0 ? Math.floor(pins / games) : null);

/** Someone's games, pins and average: what they carried in, and then these scores. */
export function tallyOf({ carried }, name, scores) {
  const { games = 0, pins = 0 } = carried[name] ?? {};
  const tally = { games: games + scores.length, pins: pins + total(scores) };
  return { ...tally, average: meanOf(tally) };
}

/** The average that a handicap comes from. */
export function basisOf(ledger, name, earlier, tonight = []) {
  const { games, average } = tallyOf(ledger, name, earlier);
  if (games >= ledger.rules.gamesToEstablish) return average;
  return ledger.entering[name] ?? tallyOf(ledger, name, [...earlier, ...tonight]).average;
}

export function handicapOf({ handicap }, average) {
  if (!handicap) return 0;
  const { base, percent, max = 999, negative } = handicap;
  const pins = Math.floor((Math.abs(base - average) * percent) / 100);
  return average <= base ? Math.min(max, pins) : negative ? 0 - pins : 0;
}

/** Each night's recaps. */
function nightsOf({ weeks }) {
  const nights = {};
  for (const [at, week] of weeks.entries()) {
    for (const [key, recap] of Object.entries(week.recaps)) {
      const own = week.dates[key];
      const after = own ? weeks.findLastIndex(({ date }) => date <= own) : at;
      (nights[`${101 + after} ${own ? `${own} ${100 + at}` : ''}`] ??= []).push(recap);
    }
  }
  return Object.keys(nights)
    .sort()
    .map((night) => nights[night]);
}

/** For each side that has scores, one cell for each position and game. */
export function cellsBySide(ledger) {
  const { rules } = ledger;
  const [cells, earlier] = [new Map(), {}];
  for (const recaps of nightsOf(ledger)) {
    const sides = recaps.flatMap((recap) => recap.sides);
    const tonight = {};
    for (const { name, games } of sides.flatMap(({ positions }) => positions)) {
      (tonight[name] ??= []).push(...games.filter((own) => own !== null));
    }
    for (const side of sides) {
      const ofSide = side.positions.flatMap(({ name, games }, position) => {
        const average = name ? basisOf(ledger, name, earlier[name] ?? [], tonight[name]) : null;
        const basis = average ?? rules.vacancyScore;
        const mark = basis - rules.blindPenalty;
        return games.map((own, game) => {
          const pins = own ?? (average === null ? rules.vacancyScore : mark);
          return { name, position, game, own, pins, plus: pins + handicapOf(rules, basis), mark };
        });
      });
      cells.set(side, ofSide);
    }
    for (const [name, scores] of Object.entries(tonight)) (earlier[name] ??= []).push(...scores);
  }
  return cells;
}
