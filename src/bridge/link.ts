import { setTimeout } from 'node:timers/promises';
import { Refusal, type RefusalCode } from '../rules/refusal.js';

const ANSWER_MS = 5000;
const RETRY_MS = 250;
/** Codes that are no verdict on the request, so it is sent again. */
const NO_ANSWERS = ['UNAVAILABLE', 'RATE_LIMITED', 'INTERNAL_SERVER_ERROR'];

interface Body {
  readonly data?: unknown;
  readonly errors?: readonly { message: string; extensions?: { code?: string } }[];
}

/** Its times are this program's own, from `performance.now`. */
export interface Answer<Data> {
  readonly data: Data;
  readonly askedAt: number;
  readonly answeredAt: number;
}

interface LinkSettings {
  readonly url: string;
  readonly key: string | undefined;
  readonly stop: AbortSignal;
  /** Told when the server stops answering, and when it is back. */
  readonly warn: (message: string) => void;
}

/** The way to the server, which may fail at any moment. */
export class Link {
  constructor(private readonly settings: LinkSettings) {}

  /** Asks until Pinfall answers. A refusal is thrown. */
  async ask<Data>(query: string, variables: object): Promise<Answer<Data>> {
    const { url, stop, warn } = this.settings;
    for (let failures = 0; ; failures++) {
      const askedAt = performance.now();
      try {
        const data = (await this.#askOnce(query, variables)) as Data;
        if (failures > 0) warn('The server is answering again.');
        return { data, askedAt, answeredAt: performance.now() };
      } catch (error) {
        if (error instanceof Refusal) throw error;
        stop.throwIfAborted();
        const { message } = ((error as Error).cause ?? error) as Error;
        if (failures === 0) {
          warn(`No answer from ${url} (${message}). Holding balls, and trying again.`);
        }
        await this.wait();
      }
    }
  }

  wait(): Promise<void> {
    return setTimeout(RETRY_MS, undefined, { signal: this.settings.stop });
  }

  async #askOnce(query: string, variables: object): Promise<unknown> {
    const { url, key, stop } = this.settings;
    stop.throwIfAborted();
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: JSON.stringify({ query, variables }),
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    // A proxy may answer in JSON too, so only data or one of Pinfall's codes will do.
    const body = (await response.json().catch(() => null)) as Body | null;
    if (response.ok && body?.data && !body.errors) return body.data;
    const { message = '', extensions } = body?.errors?.[0] ?? {};
    const code = extensions?.code;
    if (code && response.status < 500 && !NO_ANSWERS.includes(code)) {
      throw new Refusal(code as RefusalCode, message);
    }
    throw new Error(code ?? `status ${response.status}`);
  }
}
