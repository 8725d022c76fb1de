import { networkInterfaces } from 'node:os';
import { CONTEST } from '../demo/parties.js';
import type { Server } from '../launch.js';

/** What `serve` prints once it is ready: where it listens, what it keeps where, and the addresses worth opening. */
export function announcement(server: Omit<Server, 'close'>, lane: string, isDemo = false): string {
  const { url: listeningAt, store, isNewStore, tokenFile } = server;
  const kept = [
    store === ':memory:'
      ? '  Store     in memory, so no game is kept'
      : `  Store     ${store}${isNewStore ? ' (new)' : ''}`,
    ...(tokenFile ? [`  Token in  ${tokenFile}`] : []),
  ];
  const pages = reachableAt(listeningAt).map((url) => [
    `  Desk      ${url}/`,
    `  Display   ${url}/lane/${lane}`,
    `  Keypad    ${url}/lane/${lane}/console`,
    ...(isDemo ? [`  Leaders   ${url}/leaderboard?tag=${encodeURIComponent(CONTEST)}`] : []),
    `  GraphiQL  ${url}/graphql`,
  ]);
  return `Pinfall ready at ${listeningAt}\n${[kept, ...pages].map((lines) => `${lines.join('\n')}\n`).join('\n')}`;
}

/** A TV can't open 0.0.0.0, so that stands for this machine's addresses on its networks. */
function reachableAt(url: string): string[] {
  const everywhere = /(?<=\/\/)(0\.0\.0\.0|\[::\])(?=:)/;
  if (!everywhere.test(url)) return [url];
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return (addresses.length > 0 ? addresses : ['127.0.0.1']).map((host) =>
    url.replace(everywhere, host),
  );
}
