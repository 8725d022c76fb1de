import type { Logger } from 'pino';
import { errorFormatter, type FormatError } from '../api/errors.js';
import type { Centre } from '../centre/centre.js';
import { Gate } from './rations/gate.js';
import { keepMetrics, type Metrics } from './metrics.js';
import type { Settings } from './settings.js';

/** What HTTP and the socket share. */
export interface Services {
  readonly centre: Centre;
  readonly settings: Settings;
  readonly logger: Logger;
  readonly gate: Gate;
  readonly metrics: Metrics;
  readonly formatError: FormatError;
}

export function makeServices(centre: Centre, settings: Settings, logger: Logger): Services {
  const metrics = keepMetrics(centre);
  const formatError = errorFormatter(logger, ({ code }) => metrics.refusals.inc({ code }));
  centre.news
    .on('failed', (error) => logger.error({ reason: reasonFor(error) }, 'changes not stored'))
    .on('lost', (error) => logger.error({ reason: reasonFor(error) }, 'store lost'))
    .on('fault', (err) => logger.error({ err }, 'internal fault'))
    .on('regained', () => logger.info('store regained'));
  return { centre, settings, logger, gate: new Gate(centre, settings), metrics, formatError };
}

/** Text alone, since a driver's error can carry its connection's settings. */
function reasonFor(error: unknown): string {
  return String(error instanceof Error ? (error.cause ?? error) : error);
}
