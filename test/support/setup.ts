import fc from 'fast-check';
import { specifiedScalarTypes } from 'graphql';
import { vi } from 'vitest';

fc.configureGlobal({ seed: 300 });

// Making keys' secret from a token is slow on purpose, and hundreds of servers here have the same token.
vi.mock('node:crypto', async (original) => {
  const crypto = await original();
  const secrets = new Map();
  function scryptSync(...args) {
    const asked = JSON.stringify(args);
    if (!secrets.has(asked)) secrets.set(asked, crypto.scryptSync(...args));
    return secrets.get(asked);
  }
  return { ...crypto, scryptSync };
});

// A compiled operation converts no scalar, so any that graphql-js has to convert is an error here.
for (const type of specifiedScalarTypes) {
  const serialize = (type.serializeLeniently ??= type.serialize);
  type.serialize = (value) => {
    if (Object.is(serialize(value), value)) return value;
    throw new Error(`A resolver gave a ${typeof value} for the type ${type.name}.`);
  };
}
