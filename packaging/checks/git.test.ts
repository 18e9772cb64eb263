import { join } from 'node:path';
import { expect, test } from 'vitest';
import which from 'which';
import { bundledPath } from '../../src-main/util/paths.ts';
import { scratchFolder } from '../../test/support/files.ts';
import { bareEnvironment, expectMainJob, install, run } from './support.ts';

/** A repository of the checkout as it stands, committed or not. */
async function repository() {
  const folder = join(scratchFolder(), 'magiah.git');
  await run(['git', 'init', '--bare', folder]);
  const settings = ['user.name=check', 'user.email=', 'commit.gpgsign=false', 'core.compression=0'];
  const git = [
    'git',
    ...settings.flatMap((setting) => ['-c', setting]),
    '--git-dir',
    folder,
    '--work-tree',
    '.',
  ];
  await run([...git, 'add', '--all'], { cwd: bundledPath() });
  await run([...git, 'commit', '--message', 'All'], { cwd: bundledPath() });
  return folder;
}

/** The oldest that Magiah runs on by itself. It strips no types unasked, and its npm knows no `allowScripts`. */
async function installOldestNode() {
  const prefix = join(scratchFolder(), 'node');
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  await run(['micromamba', 'create', '--yes', '--prefix', prefix, ...channel, 'nodejs>=22.14,<22.18']);
  return join(prefix, 'bin/node');
}

test('with npm 10 on an early Node 22, the checkout starts, and a git URL installs and does the main job', async ({
  skip,
}) => {
  skip(!which.sync('micromamba', { nothrow: true }), 'That Node comes from micromamba.');
  const env = bareEnvironment(await installOldestNode());
  const inCheckout = (...command) => run(command, { cwd: bundledPath(), env });
  expect(await inCheckout('npm', '--version')).toMatch(/^10\./);
  expect(await inCheckout('npm', 'run', '-s', 'magiah', '--', '--help')).toContain('Proofread:');

  const magiah = await install(`git+file://${await repository()}`, scratchFolder(), env);
  await expectMainJob([magiah], env);
});
