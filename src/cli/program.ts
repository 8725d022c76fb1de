import { readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { laneList, wholeNumber } from './flags.js';
import { score } from './score.js';
import type { ServeOptions } from './serve.js';
import { sentenceFor, type Terminal } from './terminal.js';

const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
const { version, description } = JSON.parse(manifest) as { version: string; description: string };

/** Runs one command line, and returns its exit code. */
export async function run(argv: readonly string[], terminal: Terminal): Promise<number> {
  let exitCode = 0;
  const program = new Command('pinfall')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      outputError: (text, write) => write(`${text.trim().replace('\n', ' ')}\n`),
    });

  program
    .command('serve')
    .description('serve the API and the pages until interrupted')
    .addOption(
      new Option('--port <port>', 'the port; 0 takes a free one')
        .env(process.env.PINFALL_PORT === undefined ? 'PORT' : 'PINFALL_PORT')
        .argParser(wholeNumber(0, 65_535))
        .default(4000),
    )
    .addOption(
      new Option('--host <host>', 'the address to listen on')
        .env('PINFALL_HOST')
        .default('127.0.0.1'),
    )
    .addOption(
      new Option('--db <store>', 'a SQLite file or :memory:')
        .env('PINFALL_DB')
        .default('pinfall.db'),
    )
    .addOption(
      new Option('--lanes <lanes>', 'the centre’s lanes, such as 1-24 or left,right')
        .env('PINFALL_LANES')
        .argParser(laneList),
    )
    .option('--demo', 'simulated bowlers on a few lanes, in memory')
    .action(async (options: ServeOptions) => {
      // Loaded only now, so that the other commands start at once.
      const { serve } = await import('./serve.js');
      exitCode = await serve(options, terminal);
    });

  program
    .command('score')
    .description('print the score sheet for typed marks, or for each line of standard input')
    .argument('[marks...]', 'such as "X 7/ 9-"')
    .option('--json', 'print each sheet as one line of JSON')
    .option('--current-frame', 'use World Bowling’s current-frame scoring')
    .option('--no-tap <pins>', 'count 7, 8 or 9 pins as a strike', wholeNumber(7, 9))
    // Marks may begin with a miss.
    .allowUnknownOption()
    .action(
      async (
        words: string[],
        options: { json?: true; currentFrame?: true; tap?: number | true },
      ) => {
        const noTap = typeof options.tap === 'number' ? options.tap : undefined;
        exitCode = await score(words, { ...options, noTap }, terminal);
      },
    );

  try {
    await program.parseAsync(keepingMisses(argv), { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    terminal.stderr.write(`${sentenceFor(error)}\n`);
    return 1;
  }
}

/** In `score X -- 9-` the dashes are a frame. They end the flags only before one quoted game. */
function keepingMisses(argv: readonly string[]): string[] {
  const flagsThenOneGame = /^score(\0--no-tap\0\d+|\0--[a-z][^\0]*)*\0--\0[^\0]+$/;
  if (argv[0] !== 'score' || flagsThenOneGame.test(argv.join('\0'))) return [...argv];
  return argv.map((word) => (word === '--' ? ' --' : word));
}
