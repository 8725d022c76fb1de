import { inRange } from '../rules/refusal.js';
import { isLoopback } from '../store/loopback.js';

/** What whoever started the server calls these settings: options of `serve`, or flags and variables. */
export type Names = Record<
  'token' | 'private' | 'trustProxy' | 'allowOrigin' | 'demo' | 'db',
  string
>;

export interface Settings {
  readonly names: Names;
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

export const DEFAULTS = {
  host: '127.0.0.1',
  port: 4000,
  db: 'pinfall.db',
  rateLimit: 1000,
  pingMs: 15_000,
};

export const MAX_RATE_LIMIT = 1_000_000;

/** This token has been published as an example, so anyone can guess it. */
const PUBLISHED_TOKEN = /a long secret of your own/i;

/** Refuses to start a server that would be open to a network, or only seem private. */
export function checkSettings(settings: Settings, canKeepAToken: boolean): void {
  const { host, token, rateLimit, names } = settings;
  inRange('The rate limit', rateLimit ?? 1, 1, MAX_RATE_LIMIT);
  if (token !== undefined) return void needSoundToken(token, names.token);
  const how = `set ${names.token} to a secret of 16 characters or more`;
  if (settings.private) throw new Error(`To use ${names.private}, ${how}.`);
  if (settings.trustProxy) throw new Error(`To use ${names.trustProxy}, ${how}.`);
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

export function readOrigin(text: string): string {
  if (/^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new Error('Give an origin such as https://scores.example.com.');
}
