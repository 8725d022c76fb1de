import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

// The benchmark borrows the server's modules and the pages' operations, so moving one can break it.
test('every part of the benchmark loads', () => {
  const { stderr } = spawnSync(process.execPath, ['bench/main.js', 'none'], { encoding: 'utf8' });
  expect(stderr).toContain('speed, chance, league');
});
