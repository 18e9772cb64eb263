import { setFlagsFromString } from 'node:v8';
import { toFailure } from '../../util/errors.ts';
import { program } from './program.ts';

// On a machine with much memory, V8 would let a job's heap grow to four times what it holds.
setFlagsFromString('--heap-growing-percent=50');

// A reader such as `head` may stop listening before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`magiah: ${toFailure(error).message}`);
  process.exitCode = 1;
});

try {
  await program.parseAsync();
} catch (error) {
  const { kind, message } = toFailure(error);
  console.error(kind === 'fault' ? error : `magiah: ${message}`);
  // Output that a slow reader has yet to take would keep the process from ending.
  if (kind === 'cancelled') process.exit(130);
  process.exitCode = 1;
}
