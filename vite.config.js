import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const pages = ['app', 'graphiql'];

export default defineConfig({
  root: 'src/web',
  logLevel: 'warn',
  worker: { format: 'es' },
  // Browsers ask for Brotli only over HTTPS, which a centre's own network seldom has.
  plugins: [
    compression({ algorithms: ['gzip'], include: /\.(js|css|ttf)$/, skipIfLargerOrEqual: false }),
  ],
  build: {
    // TVs are seldom updated. What this can't lower is caught by test/web/old-browsers.test.ts.
    target: ['chrome79', 'safari14'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // GraphiQL's editor is large, and no other page loads it.
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      input: pages.map((page) => `src/web/${page}.html`),
      // React's "use client" means nothing without server rendering. GraphiQL, for newer
      // browsers only, has a top-level await.
      checks: { moduleLevelDirective: false, pluginTimings: false, toleratedTransform: false },
    },
  },
});
