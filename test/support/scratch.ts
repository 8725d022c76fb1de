import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A path in a folder that is removed after the test. */
export function scratch(name = 'pinfall.db') {
  const folder = mkdtempSync(join(tmpdir(), 'pinfall-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
