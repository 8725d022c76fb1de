import {
  CloseCode,
  MessageType,
  parseMessage,
  type Message,
  type Server,
  type SubscribeMessage,
} from 'graphql-ws';
import type { WebSocket } from 'ws';
import { SHUTDOWN, STORE_AWAY } from '../operation/subscribe.js';
import type { Gate } from '../rations/gate.js';
import type { Holder } from '../rations/holdings.js';
import { Ticket } from '../rations/ticket.js';
import type { Visitor } from '../rations/visitor.js';
import { Outbox } from './outbox.js';

const GREETING_MS = 1000;

/** A stock client subscribes again after these, but not after a `complete` or an `error`. */
export const COME_BACK = {
  shutdown: [1001, SHUTDOWN],
  storeLost: [1012, STORE_AWAY],
  tooMany: [1013, 'Too many new sockets'],
  tooMuch: [1013, 'Too much is waiting for one caller'],
} as const;

/** What graphql-ws doesn't keep of an operation. It has no hook for a query that is cancelled, say. */
interface Running {
  readonly ticket: Ticket;
  isSubscription?: boolean;
  isStopped?: boolean;
  ended?: Promise<void>;
}

/** One socket. It hands messages to graphql-ws in order, and in its visitor's time. */
export class Connection implements Holder {
  readonly outbox: Outbox;
  readonly #inbox: Buffer[] = [];
  readonly #operations = new Map<string, Running>();
  /** Until its credentials come, a socket counts as one of the crowd at its address. */
  #visitor: Visitor;
  /** graphql-ws takes a message that is parsed already, as well as text. */
  #handle!: (message: unknown) => Promise<void>;
  readonly #endSubscriptions: () => Promise<void>;
  #counted = false;
  #listening = true;

  constructor(
    private readonly socket: WebSocket,
    private readonly handshake: { readonly address: string; readonly authorization?: string },
    private readonly gate: Gate,
    protocol: Server<Connection>,
  ) {
    this.#visitor = gate.crowdAt(handshake.address);
    this.outbox = new Outbox(socket, (bytes) => this.#visitor.holdings.hold(this, bytes));
    this.#endSubscriptions = protocol.opened(
      {
        protocol: socket.protocol,
        send: (data) => void this.outbox.send(data),
        close: (code, reason) => this.close(code, reason),
        onMessage: (handle) => (this.#handle = handle as (message: unknown) => Promise<void>),
      },
      this,
    );
    // A socket that says nothing is counted too.
    const silence = setTimeout(() => {
      if (this.#inbox.length === 0) this.#count();
    }, GREETING_MS);
    socket.on('message', (data: Buffer) => this.#receive(data));
    socket.once('close', () => {
      clearTimeout(silence);
      this.#stopOperations();
    });
  }

  running(id: string): Running {
    const running = this.#operations.get(id);
    if (!running) throw new Error(`Operation ${id} was never received.`);
    return running;
  }

  get subscriptionCount(): number {
    return [...this.#operations.values()].filter((each) => each.isSubscription && !each.isStopped)
      .length;
  }

  /** Takes no more messages, and resolves once the queries and changes in flight are answered. */
  async finish(): Promise<void> {
    this.#listening = false;
    for (const { isSubscription, ended } of [...this.#operations.values()]) {
      if (!isSubscription) await ended;
    }
  }

  close(code?: number, reason?: string): void {
    this.#listening = false;
    // The socket may be paused, and must read its peer's answer in order to close.
    this.socket.resume();
    this.socket.close(code, reason);
  }

  drop(): void {
    this.close(...COME_BACK.tooMuch);
    // A peer that isn't reading would never see the close, and what is waiting for it must be freed.
    if (!this.outbox.isEmpty) this.socket.terminate();
    this.#stopOperations();
  }

  #receive(data: Buffer): void {
    if (!this.#listening) return;
    this.#inbox.push(data);
    if (this.#inbox.length > 1) this.socket.pause();
    else void this.#readInbox();
  }

  /** What a client sent before it left is still read, since it may be a ball. */
  async #readInbox(): Promise<void> {
    for (let data = this.#inbox[0]; data; data = this.#inbox[0]) {
      await this.#visitor.share.wait('messages');
      if (this.#listening) await this.#read(data).catch(() => this.#refuseMessage());
      this.#inbox.shift();
    }
    this.socket.resume();
  }

  async #read(data: Buffer): Promise<void> {
    const message: Message = parseMessage(data.toString());
    if (message.type === MessageType.Subscribe) return this.#begin(message, data.length);
    if (message.type === MessageType.ConnectionInit) {
      // Bad credentials don't close the socket: each operation is judged by itself.
      const { address, authorization } = this.handshake;
      const given = message.payload?.authorization ?? message.payload?.Authorization;
      this.#visitor = await this.gate.visitor(given ?? authorization, address);
      this.#count();
      // graphql-ws would keep the payload, of whatever size, for as long as the socket lives.
      return this.#handle({ type: message.type });
    }
    const cancelled = message.type === MessageType.Complete && this.#operations.get(message.id);
    if (cancelled) cancelled.isStopped = true;
    return this.#handle(message);
  }

  async #begin({ id, type, payload }: SubscribeMessage, bytes: number): Promise<void> {
    const { query, operationName, variables } = payload;
    const message = { id, type, payload: { query, operationName, variables } };
    const earlier = this.#operations.get(id);
    // graphql-ws closes a socket that uses an id twice.
    if (earlier && !earlier.isStopped) return this.#handle(message);
    // Otherwise graphql-ws would take the end of the earlier operation for the end of this one.
    if (earlier) await earlier.ended;
    if (!this.#listening) return;

    const ticket = new Ticket(this.#visitor, this, bytes, () => running.isStopped === true);
    const running: Running = { ticket };
    this.#operations.set(id, running);
    running.ended = this.#handle(message)
      .catch(() => this.#refuseMessage())
      .finally(() => {
        ticket.release();
        this.#operations.delete(id);
      });
    if (this.socket.readyState !== this.socket.OPEN) this.#stopOperations();
  }

  /** A socket is counted once its credentials are known, since each key has a rate of its own. */
  #count(): void {
    if (this.#counted) return;
    this.#counted = true;
    try {
      this.#visitor.rate.count('new sockets');
    } catch {
      this.close(...COME_BACK.tooMany);
    }
  }

  #refuseMessage(): void {
    this.close(CloseCode.BadRequest, 'Invalid message received');
  }

  /** A change that has begun is still made. */
  #stopOperations(): void {
    for (const running of this.#operations.values()) running.isStopped = true;
    void this.#endSubscriptions();
  }
}
