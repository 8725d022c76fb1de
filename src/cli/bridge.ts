import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { reportIn } from '../bridge/ball.js';
import { Bridge, type Outcome } from '../bridge/bridge.js';
import { Link } from '../bridge/link.js';
import { sentenceFor, stopSignal, type Terminal } from './terminal.js';

/** A key that has ended should be noticed before the next ball. */
const LOOK_MS = 5000;
const NO_BALL: Outcome = { isOnTheSheet: false, message: 'That isn’t a ball.' };

/** Enters a ball for each line of standard input. Returns 1 if any of them isn't on the sheet. */
export async function bridge(lane: string, url: string, terminal: Terminal): Promise<number> {
  const stop = stopSignal(terminal);
  const warn = (message: string): void => void terminal.stderr.write(`${message}\n`);
  const key = process.env.PINFALL_KEY?.trim();
  if (key && !/^[ -~]+$/.test(key)) throw new Error('PINFALL_KEY isn’t a key.');
  const pinsetter = new Bridge(lane, new Link({ url, key, stop, warn }), warn);
  const lines = createInterface({ input: terminal.stdin, crlfDelay: Infinity, signal: stop });
  let exitCode = 0;
  let hasStopped = false;

  function giveUp(error: unknown): void {
    hasStopped = true;
    lines.close();
    if (stop.aborted) return;
    exitCode = 1;
    warn(`The bridge has stopped, and enters no more balls: ${sentenceFor(error)}`);
  }

  async function enter(line: string, thrownAt: number): Promise<void> {
    const report = reportIn(line);
    let outcome: Outcome | void = report ? undefined : NO_BALL;
    if (report && !hasStopped) outcome = await pinsetter.enter(report, thrownAt).catch(giveUp);
    if (outcome?.isOnTheSheet) return void terminal.stdout.write(`${outcome.message}\n`);
    exitCode = 1;
    const ball = line.trim().slice(0, 40);
    // A ball that was on its way may have landed.
    warn(outcome ? `Not entered (${ball}): ${outcome.message}` : `Check the sheet for (${ball}).`);
  }

  // A wrong key or lane shows now, and not at the first ball.
  let queue = pinsetter.lane.look().then(() => warn(`Ready for lane ${lane}’s balls.`), giveUp);
  // Each line's time is taken as it comes, however long those before it are held.
  lines.on('line', (line) => {
    const thrownAt = performance.now();
    queue = queue.then(() => enter(line, thrownAt));
  });
  let isLooking = false;
  const looking = setInterval(() => {
    if (isLooking) return;
    isLooking = true;
    queue = queue.then(async () => {
      if (!hasStopped) await pinsetter.lane.look().catch(giveUp);
      isLooking = false;
    });
  }, LOOK_MS);
  await once(lines, 'close');
  clearInterval(looking);
  await queue;
  return exitCode;
}

export function readUrl(text: string): string {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (!url || url.username) {
    throw new Error('Give an address such as http://127.0.0.1:4000/graphql.');
  }
  return url.pathname === '/' ? `${url.origin}/graphql` : url.href;
}
