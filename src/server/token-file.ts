import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { needSoundToken } from './settings.js';

const OWNER_ONLY = 0o600;

/** The desk token that a file holds. The first call makes one. */
export function tokenKeptIn(file: string): string {
  if (!existsSync(file)) {
    const made = `${randomBytes(16).toString('hex')}\n`;
    writeFileSync(file, made, { flag: 'wx', mode: OWNER_ONLY, flush: true });
  }
  // A copy of the file may have lost its permissions.
  chmodSync(file, OWNER_ONLY);
  return needSoundToken(readFileSync(file, 'utf8').trim(), `The token in ${file}`);
}
