import { inflateSync } from 'node:zlib';

/** Prints to a PDF, and gives the size of the largest type on each of its pages, in points. */
export async function largestTypeOnEachPage(page, format) {
  const pdf = (await page.pdf({ format })).toString('latin1');
  return [...pdf.matchAll(/\/Contents (\d+) 0 R/g)].map(([, id]) => {
    const [, packed] = new RegExp(`\\n${id} 0 obj.*?stream\\n(.*?)\\nendstream`, 's').exec(pdf);
    const drawn = inflateSync(Buffer.from(packed, 'latin1')).toString('latin1');
    const pixels = [...drawn.matchAll(/([\d.]+) Tf/g)].map(([, size]) => Number(size));
    return Math.round(Math.max(...pixels) * 0.75);
  });
}
