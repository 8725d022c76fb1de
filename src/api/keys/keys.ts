import { hash, scryptSync, timingSafeEqual } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Scope } from '../../game/events.js';

/** Whom a request's credentials stand for. */
export interface Caller {
  readonly scope: Scope;
  readonly readOnly: boolean;
  /** In milliseconds since 1970. */
  readonly expiresAt: number;
  /** Its scope's generation when it was made. Revoking begins a later one. */
  readonly keyGeneration: number;
}

interface Claims {
  readonly sub: Scope;
  readonly exp: number;
  readonly ro?: true;
  readonly gen?: number;
}

/** The token is no key, so it never expires and can't be revoked. */
export const DESK: Caller = {
  scope: 'desk',
  readOnly: false,
  expiresAt: Infinity,
  keyGeneration: Infinity,
};

/** Knows the desk token and makes keys from it. Keys aren't stored, so a new token revokes them all. */
export class Keys {
  readonly #tokenHash: Buffer;
  readonly #secret: Uint8Array;
  readonly #verified = new LRUCache<string, Caller>({ max: 10_000 });

  constructor(token: string) {
    this.#tokenHash = hash('sha256', token, 'buffer');
    // Slow on purpose: anyone who holds a key can test guesses at the token against it.
    this.#secret = scryptSync(token, 'pinfall keys', 32, { N: 2 ** 15, p: 3, maxmem: 2 ** 26 });
  }

  make({ scope, readOnly, expiresAt, keyGeneration }: Caller): Promise<string> {
    return new SignJWT({
      sub: scope,
      exp: expiresAt / 1000,
      ...(readOnly && { ro: true }),
      ...(keyGeneration > 0 && { gen: keyGeneration }),
    })
      .setProtectedHeader({ alg: 'HS256' })
      .sign(this.#secret);
  }

  /** Null for no credentials, or bad ones. */
  async identify(authorization: unknown): Promise<Caller | null> {
    if (typeof authorization !== 'string' || !/^bearer /i.test(authorization)) return null;
    const credentials = authorization.slice('bearer '.length).trim();
    const known = this.#verified.get(credentials);
    if (known) return known;
    if (timingSafeEqual(hash('sha256', credentials, 'buffer'), this.#tokenHash)) return DESK;
    return this.#verify(credentials).catch(() => null);
  }

  async #verify(key: string): Promise<Caller> {
    const { payload } = await jwtVerify<Claims>(key, this.#secret, {
      algorithms: ['HS256'],
    });
    const caller = {
      scope: payload.sub,
      readOnly: payload.ro ?? false,
      expiresAt: payload.exp * 1000,
      keyGeneration: payload.gen ?? 0,
    };
    this.#verified.set(key, caller);
    return caller;
  }
}
