import type { Terminal } from './terminal.js';

/** One line that rewrites itself, on a terminal only. */
export async function withProgress<T>(
  { stderr }: Terminal,
  work: (show: (text: string) => void) => Promise<T>,
): Promise<T> {
  function show(text: string): void {
    if (stderr.isTTY) stderr.write(`\r${text}\x1B[K`);
  }
  try {
    return await work(show);
  } finally {
    show('');
  }
}
