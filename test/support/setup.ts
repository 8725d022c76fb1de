import fc from 'fast-check';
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
