import { pino, type DestinationStream, type Logger } from 'pino';

/** Writes lines of JSON, or nothing if given nowhere to write them. */
export function logTo(destination?: DestinationStream): Logger {
  return pino({ enabled: !!destination, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}
