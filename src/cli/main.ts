#!/usr/bin/env node
import { run } from './program';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? undefined : 1),
);
process.exitCode = await run(process.argv.slice(2));
