import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { previewImport } from '../../src-main/import/preview.ts';
import { listImports } from '../../src-main/replication/withdraw-import.ts';
import { scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { ALLOWED, ALLOWED_FILE, Workspace, line, lines, POSSIBLE, quietly } from '../support/workspace.ts';
import {
  loadContents,
  copyWorkspace,
  latestImport,
  mergeInto,
  listProblems,
  rename,
  votesOn,
  withdraw,
} from './support.ts';

const sheet = (label) => scratchFile('dana.csv', `sentence,label\n${line('a1')},${label}\n`);
const folder = () => writeTree({ [ALLOWED_FILE]: lines('a1', 'd1', 'd2') }, join(scratchFolder(), 'dana'));

/** Each imports votes named "dana", and gives the import's id. */
async function importAs(workspace, kind, label = ALLOWED) {
  await workspace.import(kind === 'gold' ? folder() : sheet(label), { as: kind });
  return latestImport(workspace);
}

describe.each([
  ['gold', 'tagger'],
  ['parser', 'tagger'],
  ['tagger', 'diacritizer'],
])('a name that was wrongly imported as %s', (wrong, right) => {
  const both = { gold: ALLOWED, dana: POSSIBLE, [`dana (${wrong})`]: ALLOWED };

  it(`passes to the ${right}, and both count once it is restored`, async () => {
    const workspace = await Workspace.withGold();
    const id = await importAs(workspace, wrong);
    await expect(importAs(workspace, right)).rejects.toThrow('belongs to');
    withdraw(workspace, id);
    const request = { paths: [sheet(POSSIBLE)], as: right };
    expect((await previewImport(workspace.corpus, request, quietly)).problems).toEqual([]);
    const second = await importAs(workspace, right, POSSIBLE);
    expect(votesOn(workspace, 'a1')).toEqual({ gold: ALLOWED, dana: POSSIBLE });

    withdraw(workspace, id, true);
    expect(votesOn(workspace, 'a1')).toEqual(both);
    expect(listImports(workspace.corpus).map(({ sources }) => sources[0].kind)).toEqual([
      right,
      wrong,
      'gold',
    ]);
    expect(workspace.corpus.goldFolders.listSynced()).toHaveLength(wrong === 'gold' ? 2 : 1);
    withdraw(workspace, second);
    expect(votesOn(workspace, 'a1')).toEqual({ gold: ALLOWED, dana: ALLOWED });
    expect(listProblems(workspace.corpus.path)).toEqual([]);
  });

  it.each([true, false])('stops no merge, in either direction (withdrawn: %s)', async (isWithdrawn) => {
    const ours = await Workspace.withGold();
    const theirs = copyWorkspace(ours);
    const id = await importAs(ours, wrong);
    const stale = copyWorkspace(ours);
    if (isWithdrawn) withdraw(ours, id);
    await importAs(theirs, right, POSSIBLE);

    mergeInto(theirs, ours);
    mergeInto(ours, theirs);
    await stale.import(ours.export(join(scratchFolder(), 'all.jsonl')).path);
    expect(votesOn(ours, 'a1')).toEqual(isWithdrawn ? { gold: ALLOWED, dana: POSSIBLE } : both);
    expect(loadContents(theirs)).toEqual(loadContents(ours));
    expect(loadContents(stale).occurrences).toEqual(loadContents(ours).occurrences);
    expect(mergeInto(ours, theirs)).toMatchObject({ votes: 0 });
  });
});

it('gives a withdrawn name to a gold folder, and to a renamed tagger', async () => {
  const workspace = await Workspace.withGold();
  withdraw(workspace, await importAs(workspace, 'tagger'));
  withdraw(workspace, await importAs(workspace, 'gold'));
  expect(listImports(workspace.corpus)[0].sources[0].kind).toBe('gold');

  await workspace.importVotes([['a1', 'Dana L', POSSIBLE]]);
  rename(workspace, 'Dana L', 'dana');
  expect(votesOn(workspace, 'a1')).toEqual({ gold: ALLOWED, dana: POSSIBLE });
  expect(listProblems(workspace.corpus.path)).toEqual([]);
});

it('keeps its name when the import that wanted it fails', async () => {
  const workspace = await Workspace.withGold();
  const id = await importAs(workspace, 'parser');
  withdraw(workspace, id);
  await expect(workspace.import([sheet(POSSIBLE), scratchFile('empty.csv', '')])).rejects.toThrow('empty');
  withdraw(workspace, id, true);
  expect(votesOn(workspace, 'a1')).toEqual({ gold: ALLOWED, dana: ALLOWED });
});
