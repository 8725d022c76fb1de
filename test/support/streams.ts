import { once } from 'node:events';
import { get } from 'node:http';
import { createClient } from 'graphql-sse';
import { expect, onTestFinished } from 'vitest';

/** graphql-sse's own client. */
export function streamClientOf({ url, auth }, options = {}) {
  const client = createClient({
    url: `${url}/graphql`,
    headers: auth,
    retryAttempts: 0,
    ...options,
  });
  onTestFinished(() => client.dispose());

  /** Every result of an operation as it arrives, and how it ended. */
  function run(query) {
    const feed = { results: [], end: undefined };
    client.subscribe(
      { query },
      {
        next: (result) => feed.results.push(result),
        error: (error) => (feed.end = error),
        complete: () => (feed.end = 'complete'),
      },
    );
    return feed;
  }

  async function first(query) {
    const feed = run(query);
    await expect.poll(() => feed.results[0] ?? feed.end, { interval: 2 }).toBeDefined();
    return feed.results[0];
  }

  return { run, first };
}

/** A GET with no client library on it, as curl sends. */
export async function bareStream({ url, auth }, query, headers = {}) {
  const request = get(`${url}/graphql?${new URLSearchParams({ query })}`, {
    headers: { accept: '*/*', ...auth, ...headers },
  });
  onTestFinished(() => void request.destroy());
  const [response] = await once(
    request.on('error', () => null),
    'response',
  );
  let text = '';
  response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
  return {
    response,
    text: () => text,
    valuesOf: (name) => text.match(new RegExp(`(?<=^${name}: ).*(?=\n)`, 'gm')) ?? [],
    ended: new Promise((resolve) =>
      response.on('error', () => null).on('close', () => resolve(text)),
    ),
  };
}
