import { expect } from 'vitest';
import { PHONE } from './browser.js';

/** Text under `selector` that is cut off, off the screen, or hard against other text. */
export const illegible = (page, selector, { scrolls = false } = {}) =>
  page.locator(selector).evaluate((root, scrolls) => {
    const pen = document.createElement('canvas').getContext('2d');
    const screen = { left: 0, top: 0, right: innerWidth, bottom: scrolls ? Infinity : innerHeight };

    // One box for each line of each text.
    const lines = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data: text, parentElement: element } = walker.currentNode as Text;
      if (!text.trim() || element.closest('.unseen')) continue;
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
      // A line's box is taller than its letters.
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const ink = pen.measureText(text);
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      for (const { left, right, top, bottom } of range.getClientRects()) {
        lines.push({
          text,
          element,
          size: parseFloat(fontSize),
          left,
          right,
          top: top + ink.fontBoundingBoxAscent - ink.actualBoundingBoxAscent,
          bottom: bottom - ink.fontBoundingBoxDescent + ink.actualBoundingBoxDescent,
        });
      }
    }

    const faults = new Set();
    const within = (line, box) =>
      line.left >= box.left - 1 &&
      line.right <= box.right + 1 &&
      line.top >= box.top - 1 &&
      line.bottom <= box.bottom + 1;
    for (const [index, line] of lines.entries()) {
      if (!within(line, screen)) faults.add(`off the screen: ${line.text}`);
      for (let box = line.element; box !== root; box = box.parentElement) {
        const bounds = box.matches('td, th') || getComputedStyle(box).overflow !== 'visible';
        if (bounds && !within(line, box.getBoundingClientRect())) {
          faults.add(`cut off: ${line.text}`);
        }
      }
      for (const other of lines.slice(index + 1)) {
        if (other.element === line.element) continue;
        // Two totals need clear space between them, or they read as one number.
        const totals = [line, other].every(({ element }) => element.matches('.running'));
        const space = totals ? line.size * 0.4 : -1;
        const across = Math.max(other.left - line.right, line.left - other.right);
        const down = Math.max(other.top - line.bottom, line.top - other.bottom);
        if (across < space && down < -1) faults.add(`touching: ${line.text} and ${other.text}`);
      }
    }
    return [...faults];
  }, scrolls);

/** A lane display on each of these TVs, and on a phone, where it may scroll. */
export async function expectLegible(page, tvs) {
  for (const size of [...tvs, PHONE]) {
    await page.setViewportSize(size);
    await expect
      .poll(() => illegible(page, '.display', { scrolls: size === PHONE }), {
        message: `at ${size.width} px`,
        timeout: 5000,
      })
      .toEqual([]);
  }
}
