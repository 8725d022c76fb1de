import { noPostgres, startPostgres } from '../test/support/postgres.js';
import { load } from './load.js';
import { startPinfall, using } from './processes.js';
import { compare, range } from './report.js';

export async function postgres() {
  if (noPostgres) return console.log('\nSkipped: PostgreSQL isn’t installed.');
  await using(startPostgres(), async ({ newDatabase }) => {
    async function onNodes(count, use) {
      const db = await newDatabase();
      const nodes = await Promise.all(range(count).map(() => startPinfall(db)));
      return use(nodes).finally(() => Promise.all(nodes.map((node) => node.stop())));
    }
    const rolls = (count, lanes) => () =>
      onNodes(count, (nodes) => load(nodes, { lanes, screens: 0 }));
    const across = (screens) => () =>
      onNodes(2, (nodes) => load(nodes, { lanes: 1, screens, watched: nodes[1] }));

    await compare('Rolls on PostgreSQL', {
      '1 node, 1 connection': rolls(1, 1),
      '1 node, 32 connections': rolls(1, 32),
      '3 nodes, 32 connections': rolls(3, 32),
    });
    await compare('From a roll on one node to screens on another', {
      '1 socket': across(1),
      '1,000 sockets': across(1000),
    });
  });
}
