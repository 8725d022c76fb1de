import { readFileSync } from 'node:fs';

/** The fenced blocks of one language on a page. */
export function examplesIn(page, language) {
  const blocks = readFileSync(page, 'utf8').matchAll(
    new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'),
  );
  return [...blocks].map(([, code]) => code);
}

/** The cells of the table whose first heading is `heading`, row by row, without backticks. */
export function tableIn(page, heading) {
  const table = readFileSync(page, 'utf8')
    .split('\n\n')
    .find((block) => block.startsWith(`| ${heading} `));
  const [, , ...rows] = table.trim().replaceAll('`', '').split('\n');
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}
