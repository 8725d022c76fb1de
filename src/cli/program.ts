import { readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { readLane } from '../game/lanes.js';
import { DEFAULTS } from '../server/settings.js';
import type { AddGamesOptions } from './add-games.js';
import { bridge, readUrl } from './bridge.js';
import { exportStore } from './export.js';
import { readBy, wholeNumber } from './flags.js';
import { importFile, type ImportOptions } from './import.js';
import { score } from './score.js';
import { dbFlag, fromEnvironment, namedStore, serveFlags } from './serve-flags.js';
import type { ServeFlags } from './serve.js';
import { sentenceFor, withoutSecrets, type Terminal } from './terminal.js';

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
      outputError: (text, write) => write(`${withoutSecrets(text).trim().replace('\n', ' ')}\n`),
    });

  const serveCommand = program
    .command('serve')
    .description('serve the API and the pages until interrupted');
  for (const flag of serveFlags()) serveCommand.addOption(flag);
  serveCommand.action(async (flags: ServeFlags) => {
    // Loaded only now, so that the other commands start at once.
    const { serveUntilStopped } = await import('./serve.js');
    await serveUntilStopped(
      { ...fromEnvironment(), ...flags, db: namedStore(serveCommand) },
      terminal,
    );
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

  program
    .command('add-games')
    .description('add the past games in a spreadsheet, less any that are there already')
    .argument('<file>', 'CSV, TSV or xlsx')
    .addOption(dbFlag())
    .option('--name <name>', 'the bowler, for rows that name none')
    .option('--date <day>', 'the day, for rows that have none, such as 2025-03-04')
    .option('--tag <tag>', 'tag every game; repeat it for more', (tag, tags: string[] = []) => [
      ...tags,
      tag,
    ])
    .addOption(new Option('--day-first', 'read 3/4/25 as 3 April').conflicts('monthFirst'))
    .option('--month-first', 'read 3/4/25 as March 4')
    .addOption(
      new Option('--replace', 'where a day differs, void what earlier files gave for it').conflicts(
        'also',
      ),
    )
    .option('--also', 'where a day differs, add beside the games that it has')
    .option('--dry-run', 'say what would be added, and change nothing')
    .action(async (file: string, options: AddGamesOptions, command: Command) => {
      const { addGamesFrom } = await import('./add-games.js');
      exitCode = await addGamesFrom(file, { ...options, db: namedStore(command) }, terminal);
    });

  program
    .command('bridge')
    .description('enter a pinsetter’s balls from standard input, with the key in PINFALL_KEY')
    .argument('<lane>', 'the pinsetter’s lane', readBy(readLane))
    .addOption(
      new Option('--url <url>', 'the API’s address')
        .env('PINFALL_URL')
        .argParser(readBy(readUrl))
        .default(`http://${DEFAULTS.host}:${DEFAULTS.port}/graphql`),
    )
    .action(async (lane: string, { url }: { url: string }) => {
      exitCode = await bridge(lane, url, terminal);
    });

  program
    .command('export')
    .description('write everything stored, as JSON Lines')
    .argument('[file]', 'written whole or not at all; without it, standard output')
    .addOption(dbFlag())
    .action((file: string | undefined, { db }: { db: string }) => exportStore(file, db, terminal));

  program
    .command('import')
    .description('load an export into an empty store, all or nothing')
    .argument('<file>', 'what export wrote')
    .addOption(dbFlag())
    .option('--keep-keys', 'let earlier keys go on working, as when moving a store')
    .action((file: string, options: ImportOptions, command: Command) =>
      importFile(file, { ...options, db: namedStore(command) }, terminal),
    );

  try {
    await program.parseAsync(keepingMisses(argv), { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    terminal.stderr.write(`${withoutSecrets(sentenceFor(error))}\n`);
    return 1;
  }
}

/** In `score X -- 9-` the dashes are a frame. They end the flags only before one quoted game. */
function keepingMisses(argv: readonly string[]): string[] {
  const flagsThenOneGame = /^score(\0--no-tap\0\d+|\0--[a-z][^\0]*)*\0--\0[^\0]+$/;
  if (argv[0] !== 'score' || flagsThenOneGame.test(argv.join('\0'))) return [...argv];
  return argv.map((word) => (word === '--' ? ' --' : word));
}
