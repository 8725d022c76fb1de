import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { WhereaboutsDocument, type BoardFragment } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { lanesIn } from '../scoreboard/words.js';
import { Names } from '../ui/names.js';
import { Notice } from '../ui/notices.js';

/** Long enough for someone who was away at the bar. */
const SHOW_MS = 5 * 60_000;

/** Says for a while where the lane's `last` game went, and otherwise how to start one. */
export function EmptyLane({ lane, last }: { lane: string; last?: BoardFragment }): VNode {
  const [recent, setRecent] = useState(true);
  useEffect(() => {
    const timer = window.setTimeout(() => setRecent(false), SHOW_MS);
    return () => window.clearTimeout(timer);
  }, []);

  // On a private server, a lane's key may not ask after a game that has gone.
  const { data, refusal } = useQuery(WhereaboutsDocument, last ? { gameId: last.gameId } : null);
  const now = data?.scoreboard?.lanes ?? [];
  const party = last?.teams.length ? last.teams : (last?.bowlers ?? []);

  if (recent && last && now.length > 0 && !now.includes(lane)) {
    // The same side of the new pair has the same team's sheet.
    const next = now[last.lanes.indexOf(lane)] ?? String(now[0]);
    return (
      <Notice title={`Moved to ${lanesIn({ lanes: now })}`}>
        <p>
          <Names of={party} />
        </p>
        <a href={`/lane/${encodeURIComponent(next)}`}>Follow on lane {next}</a>
      </Notice>
    );
  }
  // A game that is over has most likely just been cleared away.
  if (recent && refusal && last?.status === 'IN_PROGRESS') {
    return (
      <Notice title="The game has left this lane">
        <p>
          The desk can tell <Names of={party} /> where it is now.
        </p>
      </Notice>
    );
  }
  return (
    <Notice title="Ready to bowl">
      <p>
        Start a game at the desk, or on{' '}
        <a href={`/lane/${encodeURIComponent(lane)}/console`}>this lane’s keypad</a>.
      </p>
    </Notice>
  );
}
