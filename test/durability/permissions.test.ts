import { execFileSync } from 'node:child_process';
import { chmodSync, globSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listProblems } from '../replication/support.ts';
import { readTree, scratchFolder } from '../support/files.ts';
import { ALLOWED_FILE, Workspace, GOLD } from '../support/workspace.ts';
import { closedCorpus, listDecidedIds, isHebrew } from './support.ts';

/** What a user who may write to all of a corpus and its gold folder, but not to `locked`, is told. */
function messageWith(skip, locked, { path, folder }, attempt, argument = '') {
  const roots = [dirname(path), dirname(folder), process.env.MAGIAH_HOME];
  for (const each of globSync(roots.map((root) => join(root, '**')))) chmodSync(each, 0o777);
  chmodSync(locked, 0o555);
  const script = join(import.meta.dirname, 'unprivileged.ts');
  const output = execFileSync(process.execPath, [script, attempt, path, argument], { encoding: 'utf8' });
  chmodSync(locked, 0o777);
  if (output === '') skip('it needs a user other than root who can read this checkout');
  const [english, hebrew] = JSON.parse(output);
  expect(english).toMatchObject({ kind: 'user' });
  expect(hebrew.message).toSatisfy(isHebrew);
  return english.message;
}

describe.skipIf(process.platform === 'win32')('without permission to write', () => {
  it.for([
    ['the corpus', (path) => path],
    ["the corpus's folder", dirname],
  ])('to %s, a decision is refused', async ([, lockedOf], { skip }) => {
    const corpus = await closedCorpus();
    const message = messageWith(skip, lockedOf(corpus.path), corpus, 'decide', corpus.ids[0]);
    expect(message).toBe('The corpus or its folder is read-only.');
    expect([listDecidedIds(corpus.path), listProblems(corpus.path)]).toEqual([[], []]);
  });

  it.for([
    ['the file that a line must leave', ALLOWED_FILE],
    ['its folder', dirname(ALLOWED_FILE)],
  ])('to %s, a sync writes nothing', async ([, name], { skip }) => {
    const corpus = await closedCorpus();
    const { folder } = corpus;
    const workspace = new Workspace(corpus.path);
    workspace.choose('a1', 2);
    workspace.corpus.close();
    const message = messageWith(skip, join(folder, name), corpus, 'sync', folder);
    expect(message).toMatch(/lost nothing/);
    expect(message).toContain(`Permission is denied: ${join(folder, name)}`);
    expect(readTree(folder)).toEqual(GOLD);
    expect(new Workspace(corpus.path).sync(folder).counts).toMatchObject({ moved: 1, outsideEdits: 0 });
  });

  it('an export names the folder', async ({ skip }) => {
    const folder = scratchFolder();
    const message = messageWith(skip, folder, await closedCorpus(), 'export', join(folder, 'out.csv'));
    expect([message, readdirSync(folder)]).toEqual([`Permission is denied: ${folder}`, []]);
  });

  it('a backup says that it is what failed', async ({ skip }) => {
    const message = messageWith(skip, process.env.MAGIAH_HOME, await closedCorpus(), 'backup');
    expect(message).toMatch(/^The corpus could not be backed up\. Permission is denied: \//);
  });
});
