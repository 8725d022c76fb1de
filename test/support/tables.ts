import { expect } from 'vitest';

/** The rows of the table with this label, with a bar between cells. */
export const rows = (page, label) =>
  expect.poll(() =>
    page
      .locator(`table[aria-label="${label}"]:visible tr:has(td)`)
      .evaluateAll((all) =>
        all.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join('|')),
      ),
  );
