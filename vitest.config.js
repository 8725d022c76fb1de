import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** They need a browser, PostgreSQL, the built pages or other programs, or they take long. */
const SLOW = [
  'test/web/*.test.ts',
  'test/faults/*.test.ts',
  'test/{package,ready,recipes}.test.ts',
  'test/api/properties.test.ts',
  'test/cli/serve.test.ts',
  'test/server/pages.test.ts',
  'test/store/{export,pipe,postgres,sqlite}.test.ts',
];

const ON_BOTH_STORES = readdirSync('test', { recursive: true })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name}`.replaceAll('\\', '/'))
  .filter((path) => readFileSync(path, 'utf8').includes('onBothStores('));

const project = (name, stores, test) => ({
  extends: true,
  test: { name, provide: { stores }, ...test },
});

export default defineConfig({
  // Without this, Vitest and Apollo would each load a copy of graphql.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    projects: [
      // Files share a process here, since loading the server again for each takes a minute in all.
      project('quick', ['SQLite'], {
        include: ['test/**/*.test.ts'],
        exclude: SLOW,
        isolate: false,
      }),
      project('postgres', ['PostgreSQL'], { include: ON_BOTH_STORES, exclude: SLOW }),
      project('slow', ['SQLite', 'PostgreSQL'], { include: SLOW }),
    ],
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
