import type { VNode } from 'preact';
import type { LeagueMemberFragment as Member } from '../client/generated.js';
import { partyOf } from '../scoreboard/words.js';
import type { Rules } from './outline.js';

type Team = Pick<Member, 'name' | 'highGame' | 'highSeries'>;

interface Props {
  readonly rules: Rules;
  readonly teams: readonly Team[];
  readonly members: readonly Member[];
}

const PLACES = 3;

export function Highs({ rules, teams, members }: Props): VNode | null {
  const lists = Object.entries({
    'Scratch game': bestOf(members, 'highGame'),
    'Scratch series': bestOf(members, 'highSeries'),
    'Handicap game': rules.handicap ? bestOf(members, 'highGameWithHandicap') : [],
    'Handicap series': rules.handicap ? bestOf(members, 'highSeriesWithHandicap') : [],
    'Team scratch game': bestOf(teams, 'highGame'),
    'Team scratch series': bestOf(teams, 'highSeries'),
  }).filter(([, best]) => best.length > 0);
  if (lists.length === 0) return null;
  return (
    <section class="highs">
      <h2>Season highs</h2>
      <div class="cards">
        {lists.map(([title, best]) => (
          <div>
            <h3>{title}</h3>
            <ol aria-label={title}>
              {best.map(({ score, holders }) => (
                <li>
                  <strong>{score}</strong> <span>{partyOf({ bowlers: holders, teams: [] })}</span>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}

/** The best scores, each with all who share it. */
function bestOf<High extends string>(
  all: readonly ({ name: string } & Record<NoInfer<High>, number | null>)[],
  high: High,
): { score: number; holders: { name: string }[] }[] {
  const scores = new Set(all.flatMap((each): number | number[] => each[high] ?? []));
  return [...scores]
    .sort((a, b) => b - a)
    .slice(0, PLACES)
    .map((score) => ({ score, holders: all.filter((each) => each[high] === score) }));
}
