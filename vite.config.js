import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

/** Each folder with a `main` is a page. */
const pages = readdirSync('src/web', { recursive: true }).flatMap((path) => {
  const [, name, main] = /^([\w-]+)[/\\](main\.tsx?)$/.exec(path) ?? [];
  return name ? { name, main: `${name}/${main}`, html: resolve(`src/web/${name}.html`) } : [];
});

/** The pages' HTML differs only in the script that it names. */
const htmlOfEachPage = {
  name: 'html-of-each-page',
  resolveId: (id) => pages.find(({ html }) => html === id)?.html,
  load(id) {
    const page = pages.find(({ html }) => html === id);
    return page && readFileSync('src/web/page.html', 'utf8').replace('MAIN', page.main);
  },
};

export default defineConfig({
  root: 'src/web',
  logLevel: 'warn',
  worker: { format: 'es' },
  plugins: [
    htmlOfEachPage,
    // Browsers ask for Brotli only over HTTPS, which a centre's own network seldom has.
    compression({ algorithms: ['gzip'], include: /\.(js|css|ttf)$/, skipIfLargerOrEqual: false }),
  ],
  // Each page is built alone, so that its bundle holds only what it uses.
  environments: Object.fromEntries(
    pages.map(({ html }, at) => [
      at === 0 ? 'client' : `page${at}`,
      { consumer: 'client', build: { emptyOutDir: at === 0, rolldownOptions: { input: html } } },
    ]),
  ),
  builder: {},
  build: {
    // TVs are seldom updated. What this can't lower is caught by test/web/old-browsers.test.ts.
    target: ['chrome79', 'safari14'],
    outDir: '../../dist/web',
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // GraphiQL's editor is large, and no other page loads it.
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      treeshake: { manualPureFunctions: ['remembered', 'TypedDocumentString'] },
      // React's "use client" means nothing without server rendering. GraphiQL, for newer
      // browsers only, has a top-level await.
      checks: { moduleLevelDirective: false, pluginTimings: false, toleratedTransform: false },
    },
  },
});
