// Makes a checkout ready to run: installs and builds whatever is missing or out of date.
// Its arguments name the parts to build. It runs before anything is installed, so it uses only Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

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

const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

/** The pages use a few of the server's files, and only those need concern them. */
function withImports(paths) {
  const all = new Set(paths);
  for (const path of all) {
    for (const [, name] of readFileSync(path, 'utf8').matchAll(/from '(\.[^']+)\.js'/g)) {
      const imported = join(dirname(path), `${name}.ts`);
      if (existsSync(imported)) all.add(imported);
    }
  }
  return [...all];
}

const PARTS = {
  server: {
    sources: filesIn('src').filter((path) => !path.startsWith(join('src', 'web'))),
    outputs: namesIn('dist')
      .filter((name) => name !== 'web')
      .map((name) => `dist/${name}`),
    stamp: 'dist/.built',
  },
  pages: {
    sources: [...withImports(filesIn('src/web')), 'vite.config.js'],
    outputs: ['dist/web'],
    stamp: 'dist/web/.built',
  },
};

function buildIfChanged(part) {
  const { sources, outputs, stamp } = PARTS[part];
  const hash = createHash('sha256');
  for (const path of [...sources.sort(), 'package.json', 'tsconfig.json']) {
    hash.update(path).update(readFileSync(path));
  }
  const digest = hash.update(JSON.stringify(packagesIn('package-lock.json'))).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  console.error(`Building Pinfall’s ${part}…`);
  for (const path of outputs) rmSync(path, { recursive: true, force: true });
  run(`npm run --silent build:${part}`);
  writeFileSync(stamp, digest);
}

const isGlobal =
  process.env.npm_config_global === 'true' || process.env.npm_config_location === 'global';
const wanted = process.argv.filter((word) => Object.hasOwn(PARTS, word));

if (process.argv.includes('--prepare')) {
  // npm has just installed. After `--omit=dev` there is nothing to build with.
  if (existsSync('node_modules/vite')) wanted.forEach(buildIfChanged);
  else if (isGlobal) {
    // npm would go on, and report that it had installed a package with no command in it.
    console.error(
      'Pinfall can’t be built, since npm leaves the build tools out of a global install from a git URL or a fresh clone.',
      'In a clone, run `npm ci && npm pack`, and install the file that it makes.',
    );
    process.exit(1);
  }
} else {
  if (!isInstalled() || !sqliteLoads()) {
    console.error('Installing Pinfall’s packages; compiling SQLite can take two minutes…');
    run('npm ci --include=dev --no-audit --no-fund --loglevel=error');
  }
  wanted.forEach(buildIfChanged);
  // `npm start` uses exec so that signals reach the server. Windows needs a stand-in for it.
  if (process.platform === 'win32') writeFileSync('node_modules/.bin/exec.cmd', '@%*\r\n');
}
