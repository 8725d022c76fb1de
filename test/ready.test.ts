import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from './support/scratch.js';

const LOCKFILE = '{ "packages": { "node_modules/better-sqlite3": { "version": "12.0.0" } } }';

// The real package, too, loads its compiled part only when a database is opened.
const sqliteThat = (opens) => ({
  'node_modules/better-sqlite3/index.js': `module.exports = class { constructor() { ${opens} } };`,
});

const CHECKOUT = {
  'package-lock.json': LOCKFILE,
  'node_modules/.package-lock.json': LOCKFILE,
  ...sqliteThat(''),
  'package.json': '{ "type": "module" }',
  'tsconfig.json': '',
  'vite.config.js': '',
  'src/server.ts': '',
  'src/rules/sheet.ts': "export * from './frame.js';",
  'src/rules/frame.ts': '',
  'src/web/main.ts': "import { Sheet } from '../rules/sheet.js';",
  'bin/npm':
    '#!/bin/sh\nif [ $1 = ci ]; then echo ci; else echo $3; fi >> commands\nmkdir -p dist/web',
};

function writeFiles(cwd, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text, { mode: 0o755 });
  }
}

/** Writes files into a checkout, runs the script, and returns what it asked of a stand-in npm. */
function npmCommandsAfter(cwd, files, parts = ['server', 'pages']) {
  writeFiles(cwd, { ...files, commands: '' });
  const env = { ...process.env, PATH: join(cwd, 'bin') + delimiter + process.env.PATH };
  execFileSync(process.execPath, [resolve('scripts/ready.js'), ...parts], {
    cwd,
    env,
    stdio: 'pipe',
  });
  return readFileSync(join(cwd, 'commands'), 'utf8').split('\n').filter(Boolean);
}

describe.skipIf(process.platform === 'win32')('a checkout that has been built', () => {
  function built() {
    const cwd = scratch('checkout');
    expect(npmCommandsAfter(cwd, CHECKOUT)).toEqual(['build:server', 'build:pages']);
    return cwd;
  }

  test('is installed again if its SQLite was compiled for another Node', () => {
    const sqlite = sqliteThat('throw Error("NODE_MODULE_VERSION")');
    expect(npmCommandsAfter(built(), sqlite)).toEqual(['ci']);
  });

  test.each([
    ['README.md', []],
    ['src/server.ts', ['build:server']],
    ['src/web/main.ts', ['build:pages']],
    ['src/rules/frame.ts', ['build:server', 'build:pages']],
  ])('after a change to %s, builds %j', (path, commands) => {
    expect(npmCommandsAfter(built(), { [path]: '// Changed' })).toEqual(commands);
  });

  test('builds no page for the quick tests', () => {
    expect(npmCommandsAfter(built(), { 'src/web/main.ts': '' }, ['server'])).toEqual([]);
  });
});

test.each(['--global', '--location=global'])(
  'npm install %s from a git URL fails with the cause',
  (flag) => {
    const cwd = scratch('repository');
    const manifest = {
      name: 'stand-in',
      version: '1.0.0',
      type: 'module',
      scripts: { prepare: JSON.parse(readFileSync('package.json', 'utf8')).scripts.prepare },
    };
    writeFiles(cwd, {
      'package.json': JSON.stringify(manifest),
      'scripts/ready.js': readFileSync('scripts/ready.js'),
      'src/web/main.ts': '',
    });
    const commit = 'git init -q && git add . && git -c user.name=a -c user.email=a commit -qm a';
    execFileSync('sh', ['-c', commit], { cwd });
    const args = [
      'install',
      flag,
      '--allow-git=root',
      '--prefix',
      scratch('prefix'),
      `git+file://${cwd}`,
    ];
    const { status, stderr } = spawnSync('npm', args, { encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringContaining('Pinfall can’t be built')]);
  },
);
