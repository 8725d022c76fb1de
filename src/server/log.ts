import { pino, type DestinationStream, type Logger } from 'pino';

/** Writes lines of JSON, or nothing if given nowhere to write them. */
export function logTo(destination?: DestinationStream): Logger {
  function write(line: string): void {
    try {
      destination?.write(line);
    } catch {
      // A log that can't be written must not stop the scoring.
    }
  }
  return pino({ enabled: !!destination, timestamp: pino.stdTimeFunctions.isoTime }, { write });
}
