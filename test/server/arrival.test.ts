import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../support/client.js';
import { serve } from '../support/server.js';

/** A POST whose body is sent a piece at a time, on a clock that the test moves. */
async function slowly(path) {
  const { url } = await serve();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const sending = request(url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
  });
  const answer = once(sending, 'response').then(async ([response]) => ({
    status: response.statusCode,
    body: JSON.parse(await text(response)),
  }));
  async function send(piece, thenWaitSeconds) {
    sending.write(piece);
    await setTimeout(50);
    vi.advanceTimersByTime(thenWaitSeconds * 1000);
  }
  return { send, answer, end: () => sending.end() };
}

const TOO_SLOW = { status: 408, body: { errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }] } };

test('a file may take minutes to arrive', async () => {
  const { send, end, answer } = await slowly('/add-games');
  await send('Name,Date,Score\n', 10);
  for (const score of range(101, 112)) await send(`Ann,2025-03-04,${score}\n`, 10);
  end();
  expect(await answer).toMatchObject({ status: 200, body: { added: 12 } });
});

test('a file that stops arriving is refused, with the cause', async () => {
  const { send, answer } = await slowly('/add-games');
  await send('Name,Date,Score\n', 30);
  expect(await answer).toMatchObject(TOO_SLOW);
});

test('any other request has half a minute, however steadily it comes', async () => {
  const { send, answer } = await slowly('/graphql');
  for (const piece of ['{', ' ', ' ']) await send(piece, 10);
  expect(await answer).toMatchObject(TOO_SLOW);
});
