import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** What `serve` prints once it is ready: where it listens, then the addresses worth opening. */
export function announcement(host: string, port: number, lane: string): string {
  const urlOf = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  const pages = reachableAt(host)
    .map(urlOf)
    .map((url) => [
      `  Desk      ${url}/`,
      `  Display   ${url}/lane/${lane}`,
      `  Keypad    ${url}/lane/${lane}/console`,
      `  GraphiQL  ${url}/graphql`,
    ]);
  return `Pinfall ready at ${urlOf(host)}\n${pages.map((lines) => `${lines.join('\n')}\n`).join('\n')}`;
}

/** A TV can't open 0.0.0.0, so that stands for this machine's addresses on its networks. */
function reachableAt(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host];
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return addresses.length > 0 ? addresses.map(({ address }) => address) : ['127.0.0.1'];
}
