import { Option, type Command } from 'commander';
import { readLanes, wordsIn } from '../game/lane-list.js';
import { DEFAULTS, MAX_RATE_LIMIT, readOrigin, type Names } from '../server/settings.js';
import { readBy, wholeNumber } from './flags.js';

export const FLAG_NAMES: Names = {
  token: 'PINFALL_TOKEN',
  private: '--private',
  trustProxy: '--trust-proxy',
  allowOrigin: '--allow-origin',
  demo: '--demo',
  db: '--db or PINFALL_DB',
};

export function dbFlag(): Option {
  return new Option('--db <store>', 'a SQLite file, :memory: or a postgres:// URL')
    .env('PINFALL_DB')
    .default(DEFAULTS.db);
}

/** The store that `--db` or its variable names, as against the one that is there by default. */
export function namedStore(command: Command): string | undefined {
  return command.getOptionValueSource('db') === 'default'
    ? undefined
    : command.opts<{ db: string }>().db;
}

export function serveFlags(): Option[] {
  return [
    new Option('--port <port>', 'the port; 0 takes a free one')
      .env(process.env.PINFALL_PORT === undefined && process.env.PORT ? 'PORT' : 'PINFALL_PORT')
      .argParser(wholeNumber(0, 65_535))
      .default(DEFAULTS.port),
    new Option(
      '--host <host>',
      'the address to listen on; on any but loopback, changes need a token',
    )
      .env('PINFALL_HOST')
      .default(DEFAULTS.host),
    dbFlag(),
    new Option('--lanes <lanes>', 'the centre’s lanes, such as 1-24 or left,right')
      .env('PINFALL_LANES')
      .argParser(readBy(readLanes)),
    new Option('--private', 'reading needs the token or a key too (env: PINFALL_PRIVATE)'),
    new Option('--allow-origin <origin>', 'another web origin that may call the API; repeatable')
      .env('PINFALL_ALLOW_ORIGIN')
      .argParser(
        readBy<string[]>((text, earlier = []) => [...earlier, ...wordsIn(text).map(readOrigin)]),
      ),
    new Option(
      '--trust-proxy',
      'take the client’s address and scheme from the proxy in front (env: PINFALL_TRUST_PROXY)',
    ),
    new Option('--rate-limit <count>', 'operations a second for each key, or address without one')
      .env('PINFALL_RATE_LIMIT')
      .argParser(wholeNumber(1, MAX_RATE_LIMIT))
      .default(DEFAULTS.rateLimit),
    new Option('--demo', 'simulated parties and a league night, in memory'),
  ];
}

/** What flags can't carry: a secret, and switches that Commander would turn on even for "false". */
export function fromEnvironment(): { token?: string; private: boolean; trustProxy: boolean } {
  return {
    token: process.env.PINFALL_TOKEN?.trim(),
    private: isOn('PINFALL_PRIVATE'),
    trustProxy: isOn('PINFALL_TRUST_PROXY'),
  };
}

function isOn(variable: string): boolean {
  const value = process.env[variable]?.trim() ?? '0';
  if (/^(1|true|yes|on)$/i.test(value)) return true;
  if (/^(0|false|no|off)$/i.test(value)) return false;
  throw new Error(`${variable} must be true or false.`);
}
