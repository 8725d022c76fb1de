#!/usr/bin/env node
import { closeSync, createWriteStream, fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import { setFlagsFromString } from 'node:v8';
import { run } from './program.js';
import type { Terminal } from './terminal.js';

// Events and answers wait for the disk, so V8 would take them for long-lived and collect them late.
setFlagsFromString('--no-allocation-site-pretenuring');
// By default the heap may grow to four times what is in use before it is collected. This makes it twice.
setFlagsFromString('--heap-growing-percent=100');

const argv = process.argv.slice(2);

// When a disk fills part-way through a write, Node's own stream drops the rest without a word.
const stdout = fstatSync(1).isFile() ? createWriteStream('', { fd: 1 }) : process.stdout;

stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough sheets, such as `head`, is no fault. Any other command is left half done.
  if (error.code === 'EPIPE' && argv[0] === 'score') process.exit(0);
  process.stderr.write(`Can’t write the output: ${error.message}.\n`);
  process.exit(1);
});

// A log that can't be written, as on a full disk, must not stop the scoring.
process.stderr.on('error', () => null);

// On exit Node resets each terminal that it began with, and aborts if one has been closed since.
const terminals = [0, 1, 2].filter((fd) => isatty(fd));
process.on('exit', () => terminals.filter((fd) => !isatty(fd)).forEach((fd) => closeSync(fd)));

// Service files and containers often set a variable to nothing, and mean that it is unset.
for (const [name, value] of Object.entries(process.env)) if (!value) delete process.env[name];

const terminal: Terminal = {
  stdin: process.stdin,
  stdout,
  stderr: process.stderr,
  on: (signal, listener) => process.on(signal, listener),
  exit: (code) => process.exit(code),
};

process.exitCode = await run(argv, terminal);
