import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of a program that some tests need. Without it they are skipped, except in CI. */
export function findProgram(name, alsoIn = []) {
  const folders = [...alsoIn, ...process.env.PATH.split(delimiter)];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found && process.env.CI) throw new Error(`CI needs ${name}.`);
  return found;
}
