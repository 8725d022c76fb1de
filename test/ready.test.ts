import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './support/scratch.js';

/** What the script asks of a stand-in npm, in a checkout whose packages match its lockfile. */
function npmCommandsWith(sqlite) {
  const cwd = scratch('checkout');
  const lockfile = '{ "packages": { "node_modules/better-sqlite3": { "version": "12.0.0" } } }';
  for (const [path, text] of Object.entries({
    'package-lock.json': lockfile,
    'node_modules/.package-lock.json': lockfile,
    'node_modules/better-sqlite3/index.js': sqlite,
    'package.json': '{ "type": "module" }',
    'tsconfig.json': '',
    'vite.config.js': '',
    'src/index.ts': '',
    'bin/npm': '#!/bin/sh\necho "$1" >> commands\nmkdir -p dist',
  })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text, { mode: 0o755 });
  }
  const env = { ...process.env, PATH: join(cwd, 'bin') + delimiter + process.env.PATH };
  execFileSync(process.execPath, [resolve('scripts/ready.js')], { cwd, env, stdio: 'pipe' });
  return readFileSync(join(cwd, 'commands'), 'utf8').trim().split('\n');
}

test.skipIf(process.platform === 'win32')(
  'a checkout is installed again only if its SQLite was compiled for another Node',
  () => {
    // The real package, too, loads its compiled part only when a database is opened.
    const opening = (code) => `module.exports = class { constructor() { ${code} } };`;
    expect(npmCommandsWith(opening(''))).toEqual(['run']);
    expect(npmCommandsWith(opening('throw Error("NODE_MODULE_VERSION")'))).toEqual(['ci', 'run']);
  },
);
