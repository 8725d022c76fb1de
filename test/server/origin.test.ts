import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { TOKEN } from '../support/keys.js';
import { serve } from '../support/server.js';

/** fetch won't send a Host of our choosing. */
function ask({ url }, headers, method = 'POST') {
  return new Promise((resolve, reject) => {
    request(`${url}/graphql`, {
      method,
      headers: { 'content-type': 'application/json', ...headers },
    })
      .on('response', async (answer) =>
        resolve({ status: answer.statusCode, headers: answer.headers, body: await text(answer) }),
      )
      .on('error', reject)
      .end(method === 'POST' ? '{"query":"{ lanes { id } }"}' : undefined);
  });
}

const proxied = {
  host: 'bowl.example',
  origin: 'https://bowl.example',
  'x-forwarded-proto': 'https',
};

test.each([
  [{}, {}, true],
  [{}, { host: 'localhost:4000', origin: 'http://localhost:4000' }, true],
  [{}, { host: '[::1]:4000' }, true],
  [{}, { host: 'localhost:4000', origin: 'http://localhost:3000' }, false],
  [{}, { origin: 'null' }, false],
  [{}, { host: 'rebound.example', origin: 'http://rebound.example' }, false],
  [{}, { host: '127.0.0.1.example' }, false],
  [{}, { forwarded: 'for=192.0.2.1' }, false],
  [{}, { 'x-forwarded-for': '192.0.2.1' }, false],
  [{}, { 'x-forwarded-host': '' }, false],
  [{}, { via: '1.1 proxy' }, false],
  [{ token: TOKEN }, { via: '1.1 proxy' }, true],
  [{ allowOrigin: ['https://tv.example'] }, { origin: 'https://tv.example' }, true],
  [{ allowOrigin: ['https://tv.example'] }, { origin: 'http://tv.example' }, false],
  [{ token: TOKEN }, { host: 'bowl.example', origin: 'http://bowl.example' }, true],
  [{ token: TOKEN }, proxied, false],
  [{ token: TOKEN, trustProxy: true }, { ...proxied, 'x-forwarded-proto': 'wss' }, true],
  [{ token: TOKEN, trustProxy: true }, proxied, true],
])('with %j, is %j let in? %s', async (settings, headers, allowed) => {
  const api = await serve(settings);
  const { status, body } = await ask(api, headers);
  expect(status).toBe(allowed ? 200 : 403);
  expect(JSON.parse(body).errors?.[0].extensions.code).toBe(allowed ? undefined : 'FORBIDDEN');
});

test('an allowed origin passes a browser’s preflight, and another is told nothing', async () => {
  const api = await serve({ allowOrigin: ['https://tv.example'] });
  const preflight = (origin) =>
    ask(api, { origin, 'access-control-request-headers': 'authorization' }, 'OPTIONS');
  expect(await preflight('https://tv.example')).toMatchObject({
    status: 204,
    headers: {
      'access-control-allow-origin': 'https://tv.example',
      'access-control-allow-headers': 'authorization',
    },
  });
  expect((await preflight('https://other.example')).headers).not.toHaveProperty(
    'access-control-allow-origin',
  );
});

test('a client that offers an upgrade to h2c is answered over HTTP/1.1', async () => {
  const { body } = await ask(await serve(), {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
  });
  expect(JSON.parse(body)).toEqual({ data: { lanes: [] } });
});

test('a proxy in front of a server with no token is told the cause', async () => {
  expect((await ask(await serve(), { via: '1.1 proxy' })).body).toMatch(
    /through a proxy.*Set PINFALL_TOKEN/,
  );
});

test('the metrics aren’t given out through a proxy', async () => {
  const { url } = await serve({ token: TOKEN, trustProxy: true });
  expect((await fetch(`${url}/metrics`)).status).toBe(200);
  expect(
    (await fetch(`${url}/metrics`, { headers: { 'x-forwarded-for': '192.0.2.1' } })).status,
  ).toBe(403);
});
