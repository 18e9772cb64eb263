// Every line of every shell block is run, page by page, or is one of those below.
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { scratchFolder } from '../support/files.ts';
import { PAGES, shellLinesOf } from './pages.ts';
import { READERS } from './readers.ts';
import { launched, run } from './shell.ts';

const NOT_RUN = {
  'installs, as CI does before this test': /^(npm ci|pip install) /,
  'is a benchmark, on data that is no part of the project': /^(\w+=\S+ )*node bench\//,
  'downloads a model, or removes the one downloaded': /^magiah models (install|remove) /,
  'opens the app and stays, as in test/e2e': /^magiah open /,
};

const isRun = (line) => !Object.values(NOT_RUN).some((pattern) => pattern.test(line));

function enterScratchCheckout() {
  const [home, folder] = [process.cwd(), scratchFolder()];
  copyTree(bundledPath('db', 'sample'), join(folder, 'db', 'sample'));
  process.chdir(folder);
  onTestFinished(() => process.chdir(home));
}

it.each(PAGES.filter((page) => shellLinesOf(page).some(isRun)))('runs the commands of %s', async (page) => {
  enterScratchCheckout();
  await READERS[page]?.prepare();
  for (const line of shellLinesOf(page).filter(isRun)) {
    await READERS[page]?.before?.(line);
    const failure = await run(line).then(
      () => null,
      ({ message }) => message,
    );
    expect(failure, line).toBeNull();
  }
});

it.each([
  ['magiah stats none.magiah', 'none.magiah'],
  ['magiah stats none.magiah --no-such-option', 'unknown option'],
  ['magiah stats none.magiah | head', 'Teach'],
  ['wget a-file', 'Teach'],
  ['magiah imprt set.magiah gold --dry-run', 'There is no command "imprt"'],
  ['magiah queue set.magiah --homograph עם --homograph דוד', 'one homograph at a time'],
])('fails on %s', async (line, cause) => {
  enterScratchCheckout();
  await expect(run(line)).rejects.toThrow(cause);
});

it('answers a missing argument with the usage', async () => {
  await expect(launched(['models', 'remove'])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^magiah: missing .*\nUsage: magiah models remove .*<model>/),
  });
});
