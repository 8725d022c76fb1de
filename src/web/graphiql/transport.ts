import { createTransport, type Transport, type TransportResponse } from '@graphiql/toolkit';
import { credentials } from '../client/credentials.js';
import type { Result } from '../client/request.js';
import { socket } from '../client/socket.js';

const plain = createTransport({
  url: '/graphql',
  fetch: (url, init) =>
    fetch(url, { ...init, headers: { ...credentials(), ...(init?.headers as object) } }),
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
  subscriptionClient: socket,
});

/** GraphiQL says "Connection error" of whatever is thrown or isn't `ok`, so a refusal must be neither. */
export const transport: Transport = {
  ...plain,
  send(request) {
    const sent = plain.send(request);
    if (sent instanceof Promise) return sent.then(okIfRefused);
    // Not a generator, which couldn't be stopped while it waits for a push.
    const pushes = sent[Symbol.asyncIterator]();
    const next = (): Promise<IteratorResult<TransportResponse>> =>
      pushes.next().then((push) => (push.done ? push : { value: okIfRefused(push.value) }), asPush);
    return { [Symbol.asyncIterator]: () => ({ ...pushes, next }) };
  },
};

/** Marks Pinfall's own refusals as `ok`. They have a code, unlike the error that GraphiQL makes of a proxy's error page. */
function okIfRefused(response: TransportResponse): TransportResponse {
  const code = (response.body as Result<unknown>).errors?.[0]?.extensions?.code;
  return code ? { ...response, ok: true } : response;
}

/** The socket throws a list of errors if the server won't begin a subscription. */
function asPush(errors: unknown): IteratorResult<TransportResponse> {
  if (!Array.isArray(errors)) throw errors;
  return { value: { ok: true, body: { errors }, timing: { totalMs: 0 }, size: {} } };
}
