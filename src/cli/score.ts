import { once } from 'node:events';
import { sheetView } from '../api/game/views.js';
import { readFields, sheetFields } from '../game/board.js';
import { scoreNotation } from '../index.js';
import { Refusal } from '../rules/refusal.js';
import type { Sheet } from '../rules/sheet.js';
import { readVariant } from '../rules/variant.js';
import { linesOf } from './lines.js';
import type { Terminal } from './terminal.js';

const MAX_LINE = 100_000;

interface ScoreOptions {
  readonly json?: boolean;
  readonly noTap?: number;
  readonly currentFrame?: boolean;
}

/** Scores the marks given, or else each line of input. A bad line doesn't stop the others. */
export async function score(
  words: string[],
  options: ScoreOptions,
  terminal: Terminal,
): Promise<number> {
  const rules = readVariant({
    noTap: options.noTap,
    scoring: options.currentFrame ? 'CURRENT_FRAME' : null,
  });
  const print = options.json ? asJson : asTable;
  if (words.length > 0) {
    terminal.stdout.write(print(scoreNotation(words.join(' '), rules)));
    return 0;
  }
  let exitCode = 0;
  for await (const { number, text } of linesOf(terminal.stdin, MAX_LINE)) {
    try {
      if (!terminal.stdout.write(print(scoreNotation(text, rules)))) {
        await once(terminal.stdout, 'drain');
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      terminal.stderr.write(`Line ${number}: ${error.message}\n`);
      exitCode = 1;
    }
  }
  return exitCode;
}

function asTable(sheet: Sheet): string {
  const outlook = sheet.finished ? '' : ` so far, at most ${sheet.maxScore}`;
  return `${sheet.table.join('\n')}\nScore: ${sheet.score}${outlook}\n`;
}

/** Every field of the API's `Sheet`, from the API's own resolvers. */
function asJson(sheet: Sheet): string {
  return `${JSON.stringify(readFields(sheetFields, sheetView(sheet)))}\n`;
}
