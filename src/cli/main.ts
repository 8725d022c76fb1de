#!/usr/bin/env node
import { run } from './program.js';

// A reader that has had enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  process.stderr.write(`Can’t write the output: ${error.message}.\n`);
  process.exit(1);
});

// A log that can't be written, as on a full disk, must not stop the scoring.
process.stderr.on('error', () => null);

// Service files and containers often set a variable to nothing, and mean that it is unset.
for (const [name, value] of Object.entries(process.env)) if (!value) delete process.env[name];

process.exitCode = await run(process.argv.slice(2), process);
