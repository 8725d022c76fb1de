import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './support/scratch.js';

test('the packed library runs and type-checks with no other package installed', () => {
  const app = scratch('app');
  const installed = join(app, 'node_modules/pinfall');
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: app, encoding: 'utf8', stdio: 'pipe' });
  mkdirSync(installed, { recursive: true });
  // npm 11 prints an array, and npm 12 an object by name.
  const [{ filename, files }] = Object.values(
    JSON.parse(run('npm', 'pack', '--json', '--ignore-scripts', resolve('.'))),
  );
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['dist/cli/main.js', 'dist/web/graphiql.html', 'schema.graphql']),
  );
  run('tar', 'xzf', filename, '--strip-components=1', '-C', installed);

  writeFileSync(
    join(app, 'main.mts'),
    `import * as pinfall from 'pinfall';
     import type { serve, ServeOptions } from 'pinfall/server';
     const options: ServeOptions = { port: 0 };
     export const start = async (run: typeof serve): Promise<string> => (await run(options)).url;
     const rules: pinfall.RulesInput = { scoring: 'TRADITIONAL' satisfies pinfall.Scoring };
     const ball: pinfall.BallInput = { mark: '/' };
     const sheet: pinfall.Sheet = pinfall.scoreNotation('X 7', rules).roll(ball);
     export const why = ({ code, details }: pinfall.Refusal): [pinfall.RefusalCode, pinfall.RefusalDetails, number?] =>
       [code, details, details.pinsStanding];
     console.log(Object.keys(pinfall).join(), sheet.score);`,
  );
  run(
    process.execPath,
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'main.mts',
  );
  expect(run(process.execPath, 'main.mjs')).toBe('Refusal,blankSheet,scoreNotation 30\n');
});
