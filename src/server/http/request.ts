import { IncomingMessage, type ServerResponse } from 'node:http';
import getRawBody from 'raw-body';
import { badInput, type Refusal } from '../../rules/refusal.js';
import type { Visitor } from '../rations/visitor.js';
import { holderOf } from './reply.js';

/**
 * Node hands over every request that offers an upgrade. Java's HTTP client offers h2c on each POST,
 * and must be served as if it hadn't.
 */
export class HttpRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export function splitUrl({ url = '' }: IncomingMessage): [path: string, search: string] {
  const at = url.indexOf('?');
  return at < 0 ? [url, ''] : [url.slice(0, at), url.slice(at)];
}

/** The body of the request that `response` answers. It counts against its visitor while it arrives. */
export async function readBody(
  response: ServerResponse,
  visitor: Visitor,
  limit: number,
  tooLarge: () => Refusal,
): Promise<Buffer> {
  const { req: request } = response;
  const length = request.headers['content-length'];
  const bytes = Math.min(Number(length ?? limit), limit);
  const release = visitor.holdings.hold(holderOf(response), bytes);
  try {
    return await getRawBody(request, { length, limit });
  } catch (error) {
    // The rest is thrown away, so that a client still sending it can read the answer.
    request.resume();
    if ((error as { status?: number }).status === 413) throw tooLarge();
    throw badInput('The request didn’t arrive whole.');
  } finally {
    release();
  }
}
