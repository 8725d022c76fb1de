import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { authorOf } from '../api/access.js';
import { DESK } from '../api/keys/keys.js';
import type { Centre } from '../centre/centre.js';
import { Refusal } from '../rules/refusal.js';
import { LEAGUE_LANES, playLeague } from './league.js';
import { PARTIES, playParties } from './parties.js';
import type { Stage } from './stage.js';

/** Has simulated bowlers play through the real commands, until stopped. Parties come first, then a league. */
export function startDemo(
  centre: Centre,
  ownLanes: readonly string[],
  logger: Logger,
  ballMs = 3000,
): () => void {
  const author = authorOf(DESK, 'the desk');
  const submit = centre.submitter();
  let stopped = false;
  const stage: Stage = {
    centre,
    isOpen: () => !stopped,
    pause: (balls) => setTimeout(ballMs * balls, undefined, { ref: false }),
    async submit(command) {
      if (stopped) return null;
      try {
        const request = { command, requestId: null, author };
        const outcome = await submit(request);
        return outcome.replayed ? null : outcome.step;
      } catch (error) {
        // A visitor may have got there first.
        if (!(error instanceof Refusal)) logger.error({ err: error }, 'demo fault');
        return null;
      }
    },
  };
  const numbered = Array.from({ length: PARTIES.length + LEAGUE_LANES }, (_, at) => `${at + 1}`);
  const lanes = ownLanes.length > 0 ? ownLanes : numbered;
  playParties(stage, lanes.slice(0, PARTIES.length));
  void playLeague(stage, lanes.slice(PARTIES.length, PARTIES.length + LEAGUE_LANES));
  return () => (stopped = true);
}
