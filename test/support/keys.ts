export const TOKEN = 'a token for the tests';

/** A client that holds a new key. */
export async function withKey(desk, args) {
  return desk.as((await desk.mutate('createKey', args, 'key')).key);
}
