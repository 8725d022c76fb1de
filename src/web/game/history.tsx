import type { VNode } from 'preact';
import { HistoryDocument, type BowlerFragment, type HistoryQuery } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { isolated } from '../ui/text.js';

const PAGE = 8;

interface Steps {
  readonly version: number;
  readonly latest: number;
  readonly onPick: (version: number) => void;
}

interface Props extends Steps {
  readonly gameId: string;
  readonly bowlers: readonly BowlerFragment[];
}

/** Steps through a game's versions. It goes right under the sheet, so that each step is seen. */
export function Stepper({ version, latest, onPick }: Steps): VNode {
  return (
    <div class="stepper">
      <button data-repeats disabled={version === 1} onClick={() => onPick(version - 1)}>
        Back
      </button>
      <input
        type="range"
        aria-label="Version"
        min={1}
        max={latest}
        value={version}
        onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
      />
      <button data-repeats disabled={version === latest} onClick={() => onPick(version + 1)}>
        Forward
      </button>
    </div>
  );
}

export function History({ gameId, bowlers, version, latest, onPick }: Props): VNode {
  // Pages count back from the latest version, so that the last one is full.
  const pageEnd = latest - Math.floor((latest - version) / PAGE) * PAGE;
  const { data } = useQuery(
    HistoryDocument,
    { gameId, afterVersion: Math.max(0, pageEnd - PAGE) },
    [latest],
  );
  return (
    <section class="panel stack history">
      <h2>History</h2>
      <ol>
        {data?.history.map((change) => (
          <li key={change.version}>
            <button
              aria-pressed={change.version === version}
              onClick={() => onPick(change.version)}
            >
              <span class="quiet">{change.version}</span>
              <span class="grow">{withNames(change, bowlers)}</span>
              <span class="quiet">
                {new Date(change.at).toLocaleTimeString(undefined, { timeStyle: 'short' })}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A summary says "bowler 2", since names can change. */
function withNames(
  { summary, renamed }: HistoryQuery['history'][number],
  bowlers: readonly BowlerFragment[],
): string {
  if (renamed) {
    const rest = summary.replace(/^.*? was renamed/, '');
    return `${isolated(renamed.from)} was renamed ${isolated(renamed.to)}${rest}`;
  }
  return summary.replace(/bowler (\d+)/gi, (words, number: string) => {
    const bowler = bowlers.find((each) => each.number === Number(number));
    return bowler ? isolated(bowler.name) : words;
  });
}
