import type { ServerResponse } from 'node:http';
import type { GraphQLError } from 'graphql';
import { asErrors, formatErrors } from '../../api/errors.js';
import { LogReader } from '../../centre/feed/reader.js';
import { Subscriber } from '../../centre/subscriber.js';
import { cursorOf } from '../../log/cursor.js';
import type { Logged } from '../../log/logged.js';
import type { Admitted } from '../operation/admit.js';
import { payloadsOf } from '../operation/payloads.js';
import { isStoreAway, SHUTDOWN, STORE_AWAY, subscribe } from '../operation/subscribe.js';
import type { Holdings } from '../rations/holdings.js';
import type { Ticket } from '../rations/ticket.js';
import type { Services } from '../services.js';
import { DEFAULTS } from '../settings.js';
import {
  beginStream,
  breakOffStream,
  endStream,
  KEEP_ALIVE,
  nextEvent,
  resumeFrom,
} from './event-stream.js';
import { holderOf, whenDone } from './reply.js';

/** Subscriptions over HTTP, as server-sent events. */
export class Streams {
  readonly #open = new Map<ServerResponse, Subscriber>();
  readonly #keepAlive: NodeJS.Timeout;
  #isClosed = false;

  constructor(private readonly services: Services) {
    const sendAllAway = (): void => this.#sendAllAway(STORE_AWAY);
    services.centre.news.on('lost', sendAllAway).on('fault', sendAllAway);
    this.#keepAlive = setInterval(() => {
      for (const response of this.#open.keys()) {
        if (!response.writableEnded && response.writableLength === 0) response.write(KEEP_ALIVE);
      }
    }, services.settings.pingMs ?? DEFAULTS.pingMs);
  }

  /** Resolves once the subscription has begun or been refused. From then on the ticket is kept, until the stream ends. */
  async open(admitted: Admitted, ticket: Ticket, response: ServerResponse): Promise<void> {
    ticket.visitor.rate.count('new subscriptions');
    const lastEventId = response.req.headers['last-event-id']?.toString() || undefined;
    const subscriber = await subscribe({
      ...admitted,
      contextValue: { ...admitted.contextValue, lastEventId },
    });
    if (!(subscriber instanceof Subscriber)) return this.#refuse(response, subscriber.errors ?? []);

    ticket.keep(subscriber, admitted);
    this.#open.set(response, subscriber);
    whenDone(response, () => {
      this.#open.delete(response);
      ticket.release();
      void subscriber.return();
    });
    // The server may have begun to close, or lost its store, while this was subscribing.
    if (this.#isClosed) return this.#sendAllAway(SHUTDOWN);
    if (this.services.centre.lost) return this.#sendAllAway(STORE_AWAY);
    this.#push(subscriber, admitted, ticket, response).catch((error: unknown) =>
      this.#refuse(response, asErrors(error)),
    );
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#keepAlive);
    this.#sendAllAway(SHUTDOWN);
  }

  async #push(
    subscriber: Subscriber,
    admitted: Admitted,
    ticket: Ticket,
    response: ServerResponse,
  ): Promise<void> {
    const payloadFor = payloadsOf(admitted, this.services.formatError);
    const ofTheLog = subscriber instanceof LogReader;
    const joinedAt = ofTheLog && subscriber.start.joinedAt;
    beginStream(response).write(joinedAt ? resumeFrom(joinedAt) : KEEP_ALIVE);

    for await (const update of subscriber) {
      await ticket.shareForPushes.wait(subscriber.topic);
      // A socket is destroyed some time before it says so.
      if (subscriber.hasEnded || response.req.socket.destroyed) return;
      const id = ofTheLog ? cursorOf((update.now as Logged).entry) : undefined;
      if (response.write(nextEvent(payloadFor(update), id))) continue;
      await drained(response, ticket.visitor.holdings);
      subscriber.skipIfBehind();
    }
  }

  #refuse(response: ServerResponse, errors: readonly GraphQLError[]): void {
    if (response.writableEnded) return;
    if (isStoreAway(errors)) return breakOffStream(response, STORE_AWAY);
    endStream(
      response,
      JSON.stringify({ errors: formatErrors(errors, this.services.formatError) }),
    );
  }

  #sendAllAway(reason: string): void {
    for (const [response, subscriber] of this.#open) {
      void subscriber.return();
      breakOffStream(response, reason);
    }
  }
}

/** Resolves once the client has read what is waiting for it, or has gone. Until then, that counts as its memory. */
async function drained(response: ServerResponse, holdings: Holdings): Promise<void> {
  const release = holdings.hold(holderOf(response), response.writableLength);
  await new Promise<void>((resolve) => {
    const stopWaiting = whenDone(response, resolve);
    response.once('drain', stopWaiting);
  });
  release();
}
