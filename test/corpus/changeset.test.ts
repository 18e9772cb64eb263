import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { search } from '../../src-main/review/queue.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { writeTree } from '../support/files.ts';
import { Workspace, lines, POSSIBLE_FILE } from '../support/workspace.ts';

const MORE = { [POSSIBLE_FILE]: lines('p1', 'n1'), 'עם/עַם.txt': 'כל ‡עם‡ ודגלו\n' };
const whenStaged = (act) => (stage) => stage === 'assessing' && act();

it('shows a second opener none of an import until it is whole, and lets them decide meanwhile', async () => {
  const workspace = await Workspace.withGold();
  const other = new Workspace(workspace.corpus.path);
  const before = other.stats();
  let during;
  await workspace.import(
    writeTree(MORE),
    { source: 'more' },
    whenStaged(() => {
      during = {
        stats: other.stats(),
        hits: search(other.corpus, { text: 'ודגלו', limit: 9 }),
        isBusy: other.corpus.isJobRunning(),
      };
      other.choose('p1', 1);
    }),
  );
  expect(during).toEqual({ stats: before, hits: [], isBusy: true });
  expect(other.stats()).toMatchObject({ homographs: 2, occurrences: 8, decisions: 1, votes: { more: 3 } });
  expect(other.queue().map(({ id }) => id)).not.toContain(other.view('p1').id);
});

it('leaves nothing of a cancelled import', async () => {
  const workspace = await Workspace.withGold();
  const before = [workspace.stats(), workspace.overview()];
  const cancel = () => {
    throw new Cancelled();
  };
  await expect(workspace.import(writeTree(MORE), {}, whenStaged(cancel))).rejects.toThrow(Cancelled);
  expect([workspace.stats(), workspace.overview()]).toEqual(before);
  expect(await workspace.import(writeTree(MORE))).toMatchObject({ homographs: 1, occurrences: 2 });
  expect(search(workspace.corpus, { text: 'ודגלו', limit: 9 })).toHaveLength(1);
});

it('clears away what a killed import had staged', async () => {
  const workspace = await Workspace.withGold();
  const before = workspace.stats();
  const source = (path) => JSON.stringify(new URL(`../../src-main/${path}`, import.meta.url));
  const script = `
    import { Corpus } from ${source('corpus/corpus.ts')};
    import { importPaths } from ${source('import/import.ts')};
    const [corpus, ...paths] = process.argv.slice(1);
    importPaths(new Corpus(corpus), { paths }, (stage) => stage === 'assessing' && process.kill(process.pid, 'SIGKILL'));`;
  const flags = ['--experimental-strip-types', '--input-type=module', '-e', script];
  expect(() => execFileSync(process.execPath, [...flags, workspace.corpus.path, writeTree(MORE)])).toThrow(
    expect.objectContaining({ signal: 'SIGKILL' }),
  );

  expect(workspace.stats()).toEqual(before);
  await workspace.importVotes([['a1', 'A', '1']]);
  expect(workspace.stats()).toEqual({ ...before, votes: { ...before.votes, A: 1 } });
});
