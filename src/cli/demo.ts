import type { Logger } from 'pino';
import { authorOf } from '../api/access.js';
import { DESK } from '../api/caller.js';
import type { Centre } from '../centre/centre.js';
import type { Command } from '../game/commands.js';
import { turnOf, type Game } from '../game/game.js';
import { readCall } from '../rules/call.js';
import { Refusal } from '../rules/refusal.js';
import { STANDARD } from '../rules/variant.js';
import { leaveAfter } from './demo-bowler.js';

const PARTIES = [
  { Ada: 185, Bruno: 150, Chidi: 170, Dagny: 125 },
  { Emre: 205, 美咲: 195 },
  { Farah: 140, Gus: 110, Hana: 160 },
  { Inés: 175, Jonas: 130, Kofi: 190, Lena: 120, Mateo: 145, Noor: 165 },
];

const RULES = { ...STANDARD, handicap: { base: 200, percent: 80 } };
const GAMES_IN_SERIES = 3;
const BALLS_BETWEEN_GAMES = 4;

/** Has simulated bowlers play on the first few lanes, through the real commands, until stopped. */
export function startDemo(
  centre: Centre,
  lanes: readonly string[],
  logger: Logger,
  ballMs = 3000,
): () => void {
  const timers = PARTIES.slice(0, lanes.length).map((party, index) => {
    const lane = lanes[index] ?? '';
    let rested = 0;

    function play(): void {
      const game = centre.occupied.get(lane);
      // A finished game stays up for a while, as it would while the party gloats.
      rested = game && !turnOf(game) ? rested + 1 : 0;
      if (rested > 0 && rested <= BALLS_BETWEEN_GAMES) return;
      const command = nextCommand(lane, party, game);
      centre
        .submit({
          command,
          requestId: null,
          expectedVersion: null,
          author: authorOf(DESK, command),
        })
        .catch((error: unknown) => {
          // A visitor may have got to the lane first.
          if (!(error instanceof Refusal)) logger.error({ err: error }, 'demo fault');
        });
    }

    play();
    return setInterval(play, ballMs * (1 + index * 0.13));
  });
  return () => timers.forEach(clearInterval);
}

function nextCommand(
  lane: string,
  party: Partial<Record<string, number>>,
  game: Game | undefined,
): Command {
  const turn = game && turnOf(game);
  if (turn) {
    const skill = Math.min(1, Math.max(0, ((turn.bowler.average ?? 150) - 120) / 90));
    return {
      type: 'roll',
      address: { lane },
      call: readCall({ standing: leaveAfter(turn.rack, skill) }),
    };
  }
  if (game && game.gameNumber < GAMES_IN_SERIES) return { type: 'nextGame', address: { lane } };
  const bowlers = Object.entries(party).map(([name, average]) => ({ name, average }));
  return { type: 'startGame', lane, bowlers, rules: RULES };
}
