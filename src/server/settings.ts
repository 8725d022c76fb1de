import { readLane } from '../game/lanes.js';
import { inRange } from '../rules/refusal.js';
import { isLoopback } from '../store/loopback.js';

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly token?: string;
  readonly private?: boolean;
  readonly allowOrigin?: readonly string[];
  readonly trustProxy?: boolean;
  /** Operations a second from one visitor, and as many new subscriptions and new sockets. */
  readonly rateLimit?: number;
  readonly demo?: boolean;
  readonly pingMs?: number;
}

export const DEFAULTS = { host: '127.0.0.1', port: 4000, db: 'pinfall.db', rateLimit: 1000 };

const MAX_LANES = 1000;

/** An earlier README showed it as an example, so anyone can guess it. */
const PUBLISHED_TOKEN = /a long secret of your own/i;

/** Refuses to start a server that would be open to a network, or only seem private. */
export function checkSettings(settings: Settings, canKeepAToken: boolean): void {
  const { host, token, rateLimit } = settings;
  inRange('The rate limit', rateLimit ?? 1, 1, 1_000_000);
  if (token !== undefined) return void needSoundToken(token, 'PINFALL_TOKEN');
  const how = 'set PINFALL_TOKEN to a secret of 16 characters or more';
  if (settings.private) throw new Error(`To use --private, ${how}.`);
  if (settings.trustProxy) throw new Error(`To use --trust-proxy, ${how}.`);
  if (isLoopback(host) || canKeepAToken) return;
  throw new Error(
    `To serve on ${host}, where others can reach it, with no SQLite file to keep a token beside, ${how}.`,
  );
}

export function needSoundToken(token: string, what: string): string {
  if (!/^[ -~]{16,}$/.test(token)) {
    throw new Error(`${what} must be 16 or more plain ASCII characters.`);
  }
  if (PUBLISHED_TOKEN.test(token)) {
    throw new Error(`${what} is a published example. Choose a secret that no one can guess.`);
  }
  return token;
}

export function wordsIn(list: string): string[] {
  return list.split(/[\s,;]+/).filter(Boolean);
}

/** Reads lanes such as `1-24` or `left,right`. */
export function readLanes(text: string): string[] {
  const lanes = wordsIn(text.replace(/\s*\p{Dash}\s*/gu, '-')).flatMap(lanesIn);
  if (lanes.length > MAX_LANES) throw tooManyLanes();
  return lanes;
}

function lanesIn(word: string): string[] {
  const range = /^(\d{1,9})-(\d{1,9})$/.exec(word);
  if (!range) return [readLane(word)];
  const first = Number(range[1]);
  const length = Number(range[2]) - first + 1;
  if (length < 1) throw new Error('Write a range with its lower lane first.');
  if (length > MAX_LANES) throw tooManyLanes();
  return Array.from({ length }, (_, index) => String(first + index));
}

function tooManyLanes(): Error {
  return new Error(`A centre has at most ${MAX_LANES} lanes.`);
}

export function readOrigin(text: string): string {
  if (/^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new Error('Give an origin such as https://scores.example.com.');
}
