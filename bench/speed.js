import { load } from './load.js';
import { SERVERS, using } from './processes.js';
import { compare, figure } from './report.js';

const WORK = {
  'Pushes, 1 lane x 1,000 sockets': { lanes: 1, screens: 1000 },
  'Pushes, 48 lanes x 3 sockets': { lanes: 48, screens: 3 },
  'Rolls over HTTP, 32 connections': { lanes: 32, screens: 0 },
};

export async function speed() {
  for (const [title, shape] of Object.entries(WORK)) {
    const subjects = Object.entries(SERVERS).map(([name, start]) => [
      name,
      () => using(start(), (server) => load([server], shape)),
    ]);
    const { Pinfall, ...others } = await compare(title, Object.fromEntries(subjects));
    for (const [name, other] of Object.entries(others)) {
      const ratio = Pinfall['Per CPU second'] / other['Per CPU second'];
      console.log(`- Times ${name}, per CPU second: ${figure(ratio)}`);
    }
  }
}
