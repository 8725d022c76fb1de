// `npm run bench` runs every part; `npm run bench -- speed` runs one.
import { cpus } from 'node:os';
import { adding } from './adding.js';
import { chance } from './chance.js';
import { changes } from './changes.js';
import { crowd } from './crowd.js';
import { fairness } from './fairness.js';
import { feed } from './feed.js';
import { growth } from './growth.js';
import { leaderboard } from './leaderboard.js';
import { league } from './league.js';
import { memory } from './memory.js';
import { mending } from './mending.js';
import { postgres } from './postgres.js';
import { RUNS } from './report.js';
import { speed } from './speed.js';

const PARTS = {
  speed,
  chance,
  league,
  changes,
  leaderboard,
  memory,
  fairness,
  crowd,
  feed,
  growth,
  adding,
  mending,
  postgres,
};
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((name) => name in PARTS)) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(
  `Node ${process.version} on ${cpus().length} x ${cpus()[0].model}. Medians of ${RUNS} (range).`,
);
for (const name of asked) await PARTS[name]();
process.exit();
