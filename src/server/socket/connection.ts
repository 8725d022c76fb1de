import type { GraphQLError } from 'graphql';
import {
  CloseCode,
  MessageType,
  parseMessage,
  type Message,
  type Server,
  type SubscribeMessage,
  type SubscribePayload,
} from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Holder } from '../operation/holdings.js';
import type { Visitor } from '../operation/visitor.js';
import type { Services } from '../services.js';
import { COME_BACK } from './close.js';
import { SocketOperation, type Answer } from './operation.js';
import { Outbox } from './outbox.js';

const GREETING_MS = 1000;

/** One socket. It reads messages in order and in its visitor's time, and owns the operations that they start. */
export class Connection implements Holder {
  readonly outbox = new Outbox(this);
  readonly #inbox: Buffer[] = [];
  readonly #operations = new Map<string, { operation: SocketOperation; handled?: Promise<void> }>();
  /** Hands a message to graphql-ws, which takes one that is parsed already as well as text. */
  #handle: (message: unknown) => Promise<void> = () => Promise.resolve();
  #counted = false;
  #listening = true;

  /** Until its credentials come, its `visitor` is the crowd at its address. */
  constructor(
    readonly socket: WebSocket,
    public visitor: Visitor,
    private readonly address: string,
    readonly services: Services,
  ) {}

  open(protocol: Server<Connection>): void {
    const { socket } = this;
    // One that says nothing is counted too.
    const silence = setTimeout(() => this.#inbox.length > 0 || this.#count(), GREETING_MS);
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (data) => void this.outbox.send(data),
        close: (code, reason) => this.close(code, reason),
        onMessage: (handle) => (this.#handle = handle as (message: unknown) => Promise<void>),
      },
      this,
    );
    socket.on('message', (data: Buffer) => this.#receive(data));
    socket.once('close', () => {
      clearTimeout(silence);
      void closed();
      this.#stopOperations();
    });
  }

  get subscriptionCount(): number {
    return [...this.#operations.values()].filter(({ operation }) => operation.isSubscription)
      .length;
  }

  /** graphql-ws calls this for a `subscribe` message that it has accepted. */
  async run(id: string, payload: SubscribePayload): Promise<Answer | GraphQLError[]> {
    const running = this.#operations.get(id);
    if (!running) throw new Error(`Operation ${id} was never received.`);
    return running.operation.run(payload);
  }

  /** Takes no more messages, and resolves once the queries and changes in flight are answered. */
  async finish(): Promise<void> {
    this.#listening = false;
    const inFlight = [...this.#operations.values()].filter(
      ({ operation }) => !operation.isSubscription,
    );
    for (const { handled } of inFlight) await handled;
  }

  close(code?: number, reason?: string): void {
    this.#listening = false;
    // It may be paused, and must read its peer's answer to close.
    this.socket.resume();
    this.socket.close(code, reason);
  }

  drop(): void {
    this.close(...COME_BACK.tooMuch);
    // A peer that isn't reading would never see that, and what waits for it must be freed.
    if (this.socket.bufferedAmount > 0) this.socket.terminate();
    this.#stopOperations();
  }

  #receive(data: Buffer): void {
    if (!this.#listening) return;
    if (this.#inbox.push(data) > 1) this.socket.pause();
    else void this.#readInbox();
  }

  /** What a client sent before it left is still read, since it may be a ball. */
  async #readInbox(): Promise<void> {
    for (let data = this.#inbox[0]; data; data = this.#inbox[0]) {
      await this.visitor.share.wait('messages');
      if (this.#listening) await this.#read(data).catch(() => this.#refuseMessage());
      this.#inbox.shift();
    }
    this.socket.resume();
  }

  async #read(data: Buffer): Promise<void> {
    const message: Message = parseMessage(data.toString());
    switch (message.type) {
      case MessageType.ConnectionInit: {
        // Bad credentials don't close the socket: each operation is judged by itself.
        const authorization = message.payload?.authorization ?? message.payload?.Authorization;
        this.visitor = await this.services.gate.visitor(authorization, this.address);
        this.#count();
        // graphql-ws would keep the payload, of whatever size, for as long as the socket lives.
        return this.#handle({ type: message.type });
      }
      case MessageType.Subscribe:
        return this.#begin(message, data.length);
      case MessageType.Complete: {
        const running = this.#operations.get(message.id);
        await this.#handle(message);
        running?.operation.stop();
        // The next message may use the id again, and graphql-ws must be done with it by then.
        return running?.handled;
      }
      default:
        return this.#handle(message);
    }
  }

  #begin({ id, type, payload }: SubscribeMessage, bytes: number): Promise<void> | undefined {
    const { query, operationName, variables } = payload;
    const message = { id, type, payload: { query, operationName, variables } };
    // graphql-ws closes a socket that uses an id twice.
    if (this.#operations.has(id)) return this.#handle(message);

    const running = { operation: new SocketOperation(id, bytes, this), handled: Promise.resolve() };
    this.#operations.set(id, running);
    if (this.socket.readyState !== this.socket.OPEN) running.operation.stop();
    running.handled = this.#handle(message)
      .catch(() => this.#refuseMessage())
      .finally(() => this.#operations.delete(id));
    return undefined;
  }

  /** A socket is counted once its credentials are known, since each key has a rate of its own. */
  #count(): void {
    if (this.#counted) return;
    this.#counted = true;
    try {
      this.visitor.rate.admit('new sockets');
    } catch {
      this.close(...COME_BACK.tooMany);
    }
  }

  #refuseMessage(): void {
    this.close(CloseCode.BadRequest, 'Invalid message received');
  }

  #stopOperations(): void {
    for (const { operation } of this.#operations.values()) operation.stop();
  }
}
