// Makes a checkout ready to run: installs and builds whatever is missing or out of date.
// It runs before anything is installed, so it uses only Node itself.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';

const STAMP = 'dist/.built';

// Standard output is kept for the command that follows.
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file)).packages : {});

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

// SQLite is compiled for one major version of Node. Under another it may crash, so a child tries it.
function sqliteLoads() {
  const open = "new (require('better-sqlite3'))(':memory:')";
  return spawnSync(process.execPath, ['--eval', open]).status === 0;
}

function build() {
  const sources = readdirSync('src', { recursive: true }).map((path) => `src/${path}`);
  const hash = createHash('sha256');
  for (const path of [...sources.sort(), 'package.json', 'tsconfig.json', 'vite.config.js']) {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  const stamp = hash.update(JSON.stringify(packagesIn('package-lock.json'))).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) return;

  console.error('Building Pinfall…');
  rmSync('dist', { recursive: true, force: true });
  run('npm run --silent build');
  writeFileSync(STAMP, stamp);
}

if (process.argv.includes('--prepare')) {
  // npm has just installed. After `--omit=dev` there is nothing to build with.
  if (existsSync('node_modules/vite')) build();
} else {
  if (!isInstalled() || !sqliteLoads()) {
    console.error('Installing Pinfall’s packages; compiling SQLite can take two minutes…');
    run('npm ci --include=dev --no-audit --no-fund --loglevel=error');
  }
  build();
  // `npm start` uses exec so that signals reach the server. Windows needs a stand-in for it.
  if (process.platform === 'win32') writeFileSync('node_modules/.bin/exec.cmd', '@%*\r\n');
}
