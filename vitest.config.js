import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Without this, Vitest and Apollo would each load a copy of graphql.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // For the test of what a subscription keeps in memory.
    execArgv: ['--expose-gc'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    coverage: {
      include: ['src/**/*.ts'],
      exclude: ['src/web/**', 'src/api/generated.ts'],
      reporter: ['text'],
      skipFull: true,
      thresholds: { lines: 90, branches: 90 },
    },
  },
});
