// One match's points by the written rules. Nothing in this folder uses Pinfall's code.
import { range } from '../client.js';

export const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

function contestsOf({ gamesPerMatch, teamSize, points }) {
  const [games, positions] = [range(0, gamesPerMatch - 1), range(0, teamSize - 1)];
  return [
    { worth: points.teamSeries },
    ...games.map((game) => ({ worth: points.teamGame, game })),
    ...positions.map((position) => ({ worth: points.bowlerSeries, position })),
    ...positions.flatMap((position) =>
      games.map((game) => ({ worth: points.bowlerGame, position, game })),
    ),
  ];
}

export const onOffer = (rules) => total(contestsOf(rules).map(({ worth }) => worth));

const within = (cells, { game, position }) =>
  cells.filter(
    (cell) => cell.game === (game ?? cell.game) && cell.position === (position ?? cell.position),
  );

export const sumOf = (cells, contest, what) =>
  total(within(cells, contest).map((cell) => cell[what]));

const headToHead = (ours, theirs, contest) =>
  (1 + Math.sign(sumOf(ours, contest, 'plus') - sumOf(theirs, contest, 'plus'))) / 2;

/**
 * A side has a cell for each position and game, or none if it didn't bowl. A bye has no rival.
 * `own` lists the points that are a member's own, and `cases` the rarer rules that made a difference.
 */
export function pointsOf(rules, { cells, forfeited }, rival) {
  const points = { won: 0, lost: forfeited ? onOffer(rules) : 0, unearned: 0, own: [], cases: [] };
  if (forfeited || cells.length === 0) return points;
  const theirs = rival?.cells ?? [];
  const mustEarn = !rival || rival.forfeited;

  for (const contest of contestsOf(rules)) {
    const note = (what) => contest.worth > 0 && points.cases.push(what);
    const last = contest.position === undefined ? null : within(cells, contest).at(-1);
    let share = theirs.length > 0 ? headToHead(cells, theirs, contest) : 0;

    const bothAbsent = within([...cells, ...theirs], contest).every(({ own }) => own === null);
    if (rules.points.absenteesFollowTeam && last && theirs.length > 0 && bothAbsent) {
      const teams = headToHead(cells, theirs, { game: contest.game });
      if (teams !== share) note(`absentees follow the ${'game' in contest ? 'game' : 'series'}`);
      share = teams;
    }
    if (mustEarn) {
      const reached = sumOf(cells, contest, 'pins') >= sumOf(cells, contest, 'mark');
      const earned = reached && last?.own !== null ? 1 : 0;
      if (share > earned) note('more won than earned');
      if (theirs.length > 0 && earned > share) note('more earned than won');
      share = Math.max(share, earned);
    }
    points.won += contest.worth * share;
    points[mustEarn ? 'unearned' : 'lost'] += contest.worth * (1 - share);
    if (last && last.own !== null) points.own.push([last.name, contest.worth * share]);
  }
  return points;
}
