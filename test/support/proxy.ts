import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP relay to a port on this machine, which can fail as networks do. */
export async function relayTo(port) {
  const links = new Set();
  let silent = false;
  let lastWords;
  /** Passes nothing on and closes nothing. What was open stays dead, but later refuses a new request. */
  function goSilent() {
    silent = true;
    for (const link of links) link.dead = true;
  }
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    const link = { near, far, dead: silent };
    const cut = () => link.dead || [near, far].forEach((end) => end.destroy());
    links.add(link);
    near.on('data', (data) => {
      if (lastWords && !silent && data.includes(lastWords)) {
        far.write(data.subarray(0, data.indexOf(lastWords)));
        goSilent();
      } else if (!link.dead) far.write(data);
      // Otherwise a browser would wait out each of its idle connections, of which it has up to six.
      else if (!silent && data.includes('HTTP/1.1')) near.resetAndDestroy();
    });
    far.on('data', (data) => link.dead || near.write(data));
    for (const end of [near, far]) end.on('error', cut).on('end', cut);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const { near, far } of links) [near, far].forEach((end) => end.destroy());
    server.close();
  });
  return {
    port: server.address().port,
    url: `http://127.0.0.1:${server.address().port}`,
    connections: () => links.size,
    goSilent,
    /** Goes silent in the middle of the first message that holds this text. */
    goSilentAt: (text) => (lastWords = text),
    recover: () => (silent = false),
  };
}
