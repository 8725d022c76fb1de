// Small workbooks that stand for far more than they hold. The benchmark reads them too.
import { strToU8, zipSync } from 'fflate';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const relations = (...all) =>
  `<Relationships>${all.map(([type, target]) => `<Relationship Id="${type}" Type="${RELATION}/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** Every sheet has the same rows. */
export function rawWorkbook({ rows, after = '', strings = [], names = ['Games'] }) {
  const sheets = names.map(
    (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="worksheet"/>`,
  );
  const parts = {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      ['worksheet', 'sheet.xml'],
      ['sharedStrings', 'strings.xml'],
    ),
    'xl/strings.xml': `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'xl/sheet.xml': `<worksheet><sheetData>${rows.join('')}</sheetData>${after}</worksheet>`,
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

/** A number is the place of a shared string. */
export function row(number, ...cells) {
  const xml = cells.map((cell, at) => {
    const place = `${'ABCDEFGH'[at]}${number}`;
    return typeof cell === 'number'
      ? `<c r="${place}" t="s"><v>${cell}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  });
  return `<row r="${number}">${xml.join('')}</row>`;
}

export const HEADER = row(1, 'Name', 'Date', 'Score', 'Note');

const body = (count, ...cells) => Array.from({ length: count }, (_, at) => row(at + 2, ...cells));
const LONG = 'x'.repeat(32_000);
const GAME = ['Ann', '2025-03-04', '150'];

/** The zip says that its large part unpacks to nothing. */
function understated(zip, size) {
  const stated = Buffer.alloc(4);
  stated.writeUInt32LE(size);
  for (let at; (at = zip.indexOf(stated)) >= 0;) zip.writeUInt32LE(0, at);
  return zip;
}

export const SWOLLEN = {
  'one long string, used 15,000 times': () =>
    rawWorkbook({ strings: [LONG], rows: [HEADER, ...body(15_000, ...GAME, 0)] }),
  'a row numbered 900,000,000': () => rawWorkbook({ rows: [HEADER, row(900_000_000, ...GAME)] }),
  '200 sheets that share long strings': () =>
    rawWorkbook({
      names: Array.from({ length: 200 }, (_, at) => `Week ${at}`),
      rows: [HEADER, ...body(100, ...GAME, LONG)],
    }),
  'a sheet’s name of 8 MB, and 200 slips': () =>
    rawWorkbook({ names: ['x'.repeat(8e6)], rows: [HEADER, ...body(200, 'Ann', 'soon', '150')] }),
  '30 rows of 16,000 headers': () =>
    rawWorkbook({
      strings: ['G1'],
      rows: Array(30).fill(`<row>${'<c t="s"><v>0</v></c>'.repeat(16_000)}</row>`),
    }),
  'a zip that hides 60 MB': () => {
    const strings = ['x'.repeat(6e7)];
    return understated(
      rawWorkbook({ strings, rows: [HEADER] }),
      6e7 + '<sst><si><t></t></si></sst>'.length,
    );
  },
};
