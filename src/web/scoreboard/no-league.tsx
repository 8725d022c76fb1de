import type { VNode } from 'preact';
import type { Live } from '../client/use-live.js';
import { Notice, Waiting } from '../ui/notices.js';

/** Stands in while there is no league to show. */
export function NoLeague({ live }: { live: Live<unknown> }): VNode {
  if (live.refusal?.extensions?.code !== 'LEAGUE_NOT_FOUND') return <Waiting live={live} />;
  return (
    <Notice title="There is no such league">
      <p>
        Check the address, or ask at <a href="/">the desk</a>.
      </p>
    </Notice>
  );
}
