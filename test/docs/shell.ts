// As much of a shell as the manual uses, in the current folder.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { parse } from 'shell-quote';
import { vi } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { program } from '../../src-main/hosts/cli/program.ts';
import { bundledPath } from '../../src-main/util/paths.ts';

// The commands must not take over the signals of the test's process.
vi.mock('../../src-main/hosts/stop.ts', () => ({ stopSignal: () => new AbortController().signal }));

// Starting a thread costs more than most of these jobs, so the threads' entries run on this one.
vi.mock('../../src-main/jobs/jobs.ts', async (original) => {
  const { Jobs, stopIfCancelled } = await original();
  let work;
  return {
    stopIfCancelled,
    serveJob: (given) => (work = given),
    Jobs: class extends Jobs {
      async run(request) {
        await import('../../src-main/api/job-worker.ts');
        return work(request, () => undefined);
      }
    },
  };
});
vi.mock('../../src-main/jobs/pool.ts', async (original) => ({
  ...(await original()),
  withPool: (worker, _tick, work) =>
    work(async (name, task) => {
      const reply = await (await import(worker.href)).default({ name, task: structuredClone(task) });
      if (!reply.ok) throw new Error(reply.failure.message);
      return reply.value;
    }),
}));

/** Fails where a shell would report a failure. Returns the standard output. */
export async function run(line) {
  const [name, ...words] = parse(line).filter((word) => !word.comment);
  const redirection = words.at(-2)?.op === '>' ? words.splice(-2) : null;
  if (words.some((word) => typeof word !== 'string') || !['magiah', 'cp'].includes(name))
    throw new Error('Teach test/docs/shell.ts this line, or say in commands.test.ts why it is not run.');

  if (name === 'cp') return copyTree(words.at(-2), words.at(-1));
  // Help ends its process, and a redirection needs a real output. The rest are spared a start of their own.
  const output = await (words[0] === 'help' || redirection ? launched(words) : inProcess(words));
  if (redirection) writeFileSync(redirection[1], output);
  return output;
}

export async function launched(args) {
  const { stdout } = await promisify(execFile)(process.execPath, [bundledPath('bin', 'magiah.js'), ...args]);
  return stdout;
}

async function inProcess(args) {
  const [output, complaints] = [[], []];
  const spies = [
    vi
      .spyOn(process.stdout, 'write')
      .mockImplementation((text) => output.push(Buffer.from(text).toString()) > 0),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => complaints.push(text) > 0),
    vi.spyOn(console, 'log').mockImplementation((text) => output.push(`${text}\n`)),
    vi.spyOn(console, 'error').mockImplementation((text) => complaints.push(`${text}\n`)),
  ];
  try {
    await program.parseAsync(args, { from: 'user' });
    if (process.exitCode) throw new Error(`Exit status ${process.exitCode}: ${output.join('')}`);
    return output.join('');
  } catch (error) {
    throw new Error(`${complaints.join('')}${error.message}`, { cause: error });
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
