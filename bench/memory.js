import { setTimeout } from 'node:timers/promises';
import { post, watch } from './load.js';
import { SERVERS, using } from './processes.js';
import { compare, range, verdict } from './report.js';
import { operationFor } from './work.js';

const SOCKETS = 5000;

async function idleSockets(server) {
  const resident = async () => {
    await server.usage({ collect: true });
    // Freed pages go back to the system a moment later.
    await setTimeout(1000);
    return (await server.usage({ collect: true })).rss;
  };
  const open = async (count) => {
    for (let opened = 0; opened < count; opened += 50) {
      await Promise.all(range(50).map(() => watch(server, '1', () => null)));
    }
  };
  await post(server, operationFor('1', 0, 'version'));
  await open(50);
  const before = await resident();
  await open(SOCKETS);
  return { 'Resident kB each': ((await resident()) - before) / SOCKETS / 1000 };
}

export async function memory() {
  const subjects = Object.entries(SERVERS).map(([name, start]) => [
    name,
    () => using(start(), idleSockets),
  ]);
  const medians = await compare('5,000 idle subscribed sockets', Object.fromEntries(subjects));
  const each = medians.Pinfall['Resident kB each'];
  verdict('kB for an idle socket', each, '25 or less', each <= 25);
}
