// Three real nodes on one PostgreSQL, and what can go wrong with them.
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { spawnServer } from '../support/cli.js';
import { range } from '../support/client.js';
import { startPostgres } from '../support/postgres.js';

export async function startCluster() {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const db = await postgres.newDatabase();
  const startNode = (at) => spawnServer(['--db', `${db}?application_name=node${at}`]);
  return { postgres, db, startNode, nodes: await Promise.all(range(0, 2).map(startNode)) };
}

/** A socket that tries the next node whenever it is cut off. */
export function reconnectingSocket({ nodes }, firstNode) {
  let at = firstNode;
  return nodes[0].socket({
    url: () => `${nodes[at++ % 3].url.replace('http', 'ws')}/graphql`,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: () => setTimeout(100),
  });
}

/** Each is given the cluster, a node's number, and a function to wait for while the fault lasts. */
export const FAULTS = [
  async function killANode({ nodes, startNode }, at, meanwhile) {
    await nodes[at].kill('SIGKILL');
    await meanwhile();
    nodes[at] = await startNode(at);
  },

  async function freezeANodeInMidWrite({ nodes, postgres }, at, meanwhile) {
    const holdsTheLock = `SELECT 1 FROM pg_locks JOIN pg_stat_activity USING (pid)
      WHERE locktype = 'advisory' AND granted AND application_name = 'node${at}'`;
    const frozenWithTheLock = async () => {
      nodes[at].child.kill('SIGSTOP');
      if ((await postgres.sql(holdsTheLock)).length > 0) return true;
      return !nodes[at].child.kill('SIGCONT');
    };
    await expect.poll(frozenWithTheLock).toBe(true);
    await meanwhile();
    nodes[at].child.kill('SIGCONT');
  },

  async function cutTheListeningConnections({ postgres }) {
    const cut = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'`;
    await expect.poll(() => postgres.sql(cut)).not.toHaveLength(0);
  },

  async function crashTheDatabase({ nodes, postgres }) {
    await postgres.crash();
    await expect.poll(async () => (await fetch(`${nodes[0].url}/readyz`)).status).toBe(503);
    await postgres.start();
  },
];
