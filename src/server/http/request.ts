import { IncomingMessage } from 'node:http';

/**
 * Node hands over every request that offers an upgrade. Java's HTTP client offers h2c on each POST,
 * and must be served as if it hadn't.
 */
export class Request extends IncomingMessage {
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
