import { expect } from 'vitest';
import { field, valueOf } from './client.js';

/** Every event after a cursor, a page at a time. */
export async function eventsOf(api, args = {}, fields = 'cursor position type') {
  const events = [];
  for (let page = { hasNextPage: true, endCursor: args.after }; page.hasNextPage;) {
    const { nodes, pageInfo } = await api.query(
      'events',
      { ...args, after: page.endCursor },
      `nodes { ${fields} } pageInfo { hasNextPage endCursor }`,
    );
    events.push(...nodes);
    page = pageInfo;
  }
  return events;
}

/** Subscribes to the log over a socket, and resolves once the server has the subscription. */
export async function follow(api, { centre }, args = {}, fields = 'cursor position type') {
  const before = centre.feed.readerCount;
  const socket = api.socket();
  const feed = socket.run(`subscription { ${field('eventAdded', args, fields)} }`);
  await expect
    .poll(() => feed.ended || centre.feed.readerCount > before, { interval: 2 })
    .toBe(true);
  const events = () => feed.results.filter(({ data }) => data).map(valueOf);
  return {
    socket,
    events,
    positions: () => events().map(({ position }) => position),
    refusal: () => feed.results.at(-1)?.errors?.[0].extensions.code,
  };
}
