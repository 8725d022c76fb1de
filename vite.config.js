import { defineConfig } from 'vite';

const pages = ['app', 'graphiql'];

export default defineConfig({
  root: 'src/web',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // GraphiQL's editor is large, and no other page loads it.
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      input: pages.map((page) => `src/web/${page}.html`),
      // React's "use client" means nothing without server rendering.
      checks: { moduleLevelDirective: false, pluginTimings: false },
    },
  },
});
