import { load } from './load.js';
import { SERVERS, using } from './processes.js';
import { compare, verdict } from './report.js';

const WORK = [
  [
    'Pushes, 1 lane x 1,000 sockets',
    { lanes: 1, screens: 1000 },
    { 'Stock Apollo': 15, Mercurius: 10, 'Bare ws': 0.7 },
  ],
  [
    'Pushes, 48 lanes x 3 sockets',
    { lanes: 48, screens: 3 },
    { 'Stock Apollo': 4, Mercurius: 4.5 },
  ],
  [
    'Rolls over HTTP, 32 connections',
    { lanes: 32, screens: 0 },
    { 'Stock Apollo': 2, Mercurius: 1 },
  ],
];

export async function speed() {
  for (const [title, shape, targets] of WORK) {
    const subjects = Object.entries(SERVERS).map(([name, start]) => [
      name,
      () => using(start(), (server) => load([server], shape)),
    ]);
    const medians = await compare(title, Object.fromEntries(subjects));
    for (const [peer, target] of Object.entries(targets)) {
      const ratio = medians.Pinfall['Per CPU second'] / medians[peer]['Per CPU second'];
      verdict(`Times ${peer}, per CPU second`, ratio, target, ratio >= target);
    }
  }
}
