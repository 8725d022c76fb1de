import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { serve } from '../support/server.js';

test('a script is sent compressed to whoever takes that, and plain to the rest', async () => {
  const api = await serve();
  const [path] = (await (await fetch(api.url)).text()).match(/\/assets\/desk-[\w-]+\.js/);
  const get = (encoding) => fetch(api.url + path, { headers: { 'accept-encoding': encoding } });
  const [packed, plain] = [await get('gzip, deflate'), await get('gzip;q=0, identity')];

  expect(Object.fromEntries(packed.headers)).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
    vary: expect.stringContaining('Accept-Encoding'),
  });
  expect(plain.headers.get('content-encoding')).toBe(null);
  expect(await packed.text()).toBe(await plain.text());
});

test('every asset of the build is sent whole, and no other file is', async () => {
  const api = await serve();
  const get = (path, headers) => fetch(`${api.url}/assets/${path}`, { headers });
  for (const name of readdirSync('dist/web/assets').filter((each) => !each.endsWith('.gz'))) {
    const sent = Buffer.from(await (await get(name, { 'accept-encoding': 'gzip' })).arrayBuffer());
    expect(sent.equals(readFileSync(`dist/web/assets/${name}`)), name).toBe(true);
  }
  for (const path of ['', 'nope.js', '..%2Fdesk.html', '%E0.js']) {
    const response = await get(path, { 'accept-encoding': 'gzip' });
    expect(response.ok, path).toBe(false);
    expect(response.headers.get('content-encoding'), path).toBeNull();
    expect(response.headers.get('cache-control'), path).toBe('no-store');
  }
});

test('every page comes with its policy', async () => {
  const api = await serve();
  for (const path of ['/', '/lane/7', '/lane/7/console', '/game/x', '/graphql']) {
    const { headers } = await fetch(api.url + path, { headers: { accept: 'text/html' } });
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
  }
});

test('a policy names its own socket for old Safari, and only the overlay’s allows inline styles', async () => {
  const api = await serve();
  const policyOf = async (path) =>
    (await fetch(api.url + path)).headers.get('content-security-policy');
  expect(await policyOf('/lane/7')).toContain(`connect-src 'self' ws://127.0.0.1:${api.port} `);
  expect(await policyOf('/lane/7')).not.toContain('unsafe-inline');
  expect(await policyOf('/lane/7/overlay')).toContain(`style-src 'self' 'unsafe-inline'`);
});
