import type { VNode } from 'preact';
import { keyOf } from '../../game/names.js';
import type {
  LeagueMemberFragment as Member,
  TeamHighsFragment as Holder,
} from '../client/generated.js';
import { partyOf } from '../scoreboard/words.js';
import type { Rules } from './league.js';

interface Props {
  readonly rules: Rules;
  readonly teams: readonly Holder[];
  readonly members: readonly Member[];
}

type High = Exclude<keyof Holder, 'name'>;
type Group = readonly [title: string, holders: readonly Holder[]];

const PLACES = 3;
const SCRATCH = [
  ['Scratch game', 'highGame'],
  ['Scratch series', 'highSeries'],
] as const;
const WITH_HANDICAP = [
  ['Handicap game', 'highGameWithHandicap'],
  ['Handicap series', 'highSeriesWithHandicap'],
] as const;

export function Highs({ rules, teams, members }: Props): VNode | null {
  const kinds = [...SCRATCH, ...(rules.handicap ? WITH_HANDICAP : [])];
  const groups = [...divisionsOf(members), ['Teams', teams] as const].filter(([, all]) =>
    all.some(({ highGame }) => highGame !== null),
  );
  if (groups.length === 0) return null;
  return (
    <section class="highs">
      <h2>Season highs</h2>
      {groups.map(([group, all]) => (
        <div class="division">
          <h3 dir="auto">{group}</h3>
          <div class="cards">
            {kinds
              .filter(([, high]) => all.some((each) => each[high] !== null))
              .map(([title, high]) => (
                <div>
                  <h4>{title}</h4>
                  <ol aria-label={`${group}: ${title}`}>
                    {bestOf(all, high).map(({ score, holders }) => (
                      <li style={{ '--places': Math.min(holders.length, PLACES) }}>
                        <strong>{score}</strong>{' '}
                        <span>{partyOf({ bowlers: holders, teams: [] })}</span>
                      </li>
                    ))}
                  </ol>
                </div>
              ))}
          </div>
        </div>
      ))}
    </section>
  );
}

/** The members by division, and then those who have none. A division is spelt as its first member has it. */
function divisionsOf(members: readonly Member[]): Group[] {
  const divisions = new Map<string, [string, Member[]]>();
  for (const member of members) {
    if (member.division === null) continue;
    const key = keyOf(member.division);
    const [title, others] = divisions.get(key) ?? [member.division, []];
    divisions.set(key, [title, [...others, member]]);
  }
  const rest = members.filter(({ division }) => division === null);
  const named = [...divisions.values()].sort(([a], [b]) => a.localeCompare(b));
  return [...named, [named.length > 0 ? 'Others' : 'Bowlers', rest]];
}

/** The best scores, each with all who share it. Two who tie take two of the places. */
function bestOf(all: readonly Holder[], high: High): { score: number; holders: Holder[] }[] {
  const scores = all.flatMap((each) => each[high] ?? []).sort((a, b) => b - a);
  return [...new Set(scores.slice(0, PLACES))].map((score) => ({
    score,
    holders: all.filter((each) => each[high] === score),
  }));
}
