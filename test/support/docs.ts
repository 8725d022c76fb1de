import { readFileSync } from 'node:fs';

/** The fenced blocks of one language on a page. */
export function examplesIn(page, language) {
  const blocks = readFileSync(page, 'utf8').matchAll(
    new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'),
  );
  return [...blocks].map(([, code]) => code);
}
