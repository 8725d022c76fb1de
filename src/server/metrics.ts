import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Centre } from '../centre/centre.js';

type About = { name: string; help: string; registers: Registry[] };

export interface Metrics {
  readonly registry: Registry;
  readonly refusals: Counter<'code'>;
  readonly sockets: Gauge;
}

export function keepMetrics(centre: Centre): Metrics {
  const registry = new Registry();
  const about = (name: string, help: string): About => ({ name, help, registers: [registry] });
  collectDefaultMetrics({ register: registry });

  const rolls = new Counter(about('pinfall_rolls_total', 'Balls stored by this node.'));
  const commits = new Histogram({
    ...about('pinfall_commit_seconds', 'Time to lock, decide and commit one batch of changes.'),
    buckets: [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.5, 2],
  });
  centre.news.on('committed', (steps, seconds) => {
    rolls.inc(steps.filter(({ entry }) => entry.event.type === 'BallRolled').length);
    commits.observe(seconds);
  });

  new Gauge({
    ...about('pinfall_subscriptions', 'Live subscriptions.'),
    collect() {
      this.set(centre.watchers.count + centre.leaderboards.watcherCount + centre.feed.readerCount);
    },
  });
  return {
    registry,
    refusals: new Counter({
      ...about('pinfall_refusals_total', 'Refusals, by error code.'),
      labelNames: ['code'],
    }),
    sockets: new Gauge(about('pinfall_sockets', 'Open WebSockets.')),
  };
}
