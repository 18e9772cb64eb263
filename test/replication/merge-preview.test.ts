import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { listBackups } from '../../src-main/corpus/backups/backups.ts';
import { previewImport } from '../../src-main/import/preview.ts';
import { previewMerge } from '../../src-main/replication/preview.ts';
import { editGuideline, editGlosses } from '../../src-main/review/inventory.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { scratchFolder } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, lines, POSSIBLE, POSSIBLE_FILE, quietly } from '../support/workspace.ts';
import { COLLEAGUE, loadContents, copyWorkspace, mergeInto, withOpenWorkspace, withdraw } from './support.ts';

const preview = (ours, theirs) => previewMerge(ours.corpus, theirs.corpus.path, quietly);
const exportTo = (workspace, name) => workspace.export(join(scratchFolder(), name)).path;

/** Theirs corrects a1, disagrees on a2, withdraws the import of t1, and rewrites the guideline and a gloss. */
async function workApart() {
  const ours = await Workspace.withGold();
  editGuideline(ours.corpus, EXPERT, 'אפשר', 'Ours');
  editGlosses(ours.corpus, EXPERT, [{ homograph: 'אפשר', digit: 1, text: 'allowed' }]);
  await ours.importVotes([['t1', 'A', ALLOWED]]);
  const theirs = copyWorkspace(ours);
  ours.choose('a2', 1);
  theirs.choose('a1', 2, COLLEAGUE);
  theirs.choose('a2', 2, COLLEAGUE);
  withdraw(theirs);
  editGuideline(theirs.corpus, COLLEAGUE, 'אפשר', 'Theirs');
  const glosses = [1, 2].map((digit) => ({ homograph: 'אפשר', digit, text: `gloss ${digit}` }));
  editGlosses(theirs.corpus, COLLEAGUE, glosses);
  return [ours, theirs];
}

const EFFECTS = {
  changes: [
    { homograph: 'אפשר', was: ALLOWED, label: POSSIBLE, count: 1 },
    { homograph: 'אפשר', was: ALLOWED, label: null, count: 1 },
  ],
  removed: 1,
  newConflicts: 1,
};
const REPLACED = [
  'The guideline of אפשר changes from "Ours" to "Theirs".',
  `The gloss of ${ALLOWED} changes from "allowed" to "gloss 1".`,
];

it('says what the merge then does, and leaves nothing behind', async () => {
  const [ours, theirs] = await workApart();
  const before = loadContents(ours);
  const { changes, removed, newConflicts, ...report } = await preview(ours, theirs);
  expect({ changes, removed, newConflicts }).toEqual(EFFECTS);
  expect(report).toMatchObject({ isUnrelated: false, warnings: REPLACED, backup: null });
  expect(loadContents(ours)).toEqual(before);
  expect([listBackups(), readdirSync(userPath('cache', 'copies'))]).toEqual([[], []]);

  expect(mergeInto(ours, theirs)).toEqual({ ...report, backup: expect.any(String) });
  expect(await preview(ours, theirs)).toMatchObject({
    logEntries: 0,
    changes: [],
    newConflicts: 0,
    warnings: [],
  });
  expect(await preview(ours, ours)).toMatchObject({ logEntries: 0, changes: [], isUnrelated: false });
});

it('calls a corpus unrelated only if it shares neither imports nor sentences', async () => {
  const ours = await Workspace.withGold();
  const stranger = await Workspace.withGold({ [POSSIBLE_FILE]: lines('x1', 'x2') });
  const isUnrelated = [];
  for (const other of [stranger, await Workspace.withGold(), new Workspace()])
    isUnrelated.push((await preview(ours, other)).isUnrelated);
  expect(isUnrelated).toEqual([true, false, false]);
  expect((await preview(new Workspace(), ours)).isUnrelated).toBe(false);
  expect(mergeInto(ours, stranger).warnings).toEqual([expect.stringContaining('is no copy of this corpus')]);
  expect((await preview(ours, stranger)).isUnrelated).toBe(false);
});

it("previews a colleague's JSONL as a merge, and backs up before importing it", async () => {
  const [ours, theirs] = await workApart();
  const before = loadContents(ours);
  const path = exportTo(theirs, 'theirs.jsonl');
  expect(await previewImport(ours.corpus, { paths: [path] }, quietly)).toMatchObject({
    counts: { votes: 0, logEntries: 5 },
    effects: EFFECTS,
    warnings: REPLACED,
  });
  expect(listBackups()).toEqual([]);
  const { backup, warnings } = await ours.import(path);
  expect(warnings).toEqual(REPLACED);
  expect(withOpenWorkspace(backup, loadContents)).toEqual(before);
  expect((await new Workspace().import(path)).backup).toBeNull();
});

it("does so too for Label Studio's tasks with decisions, and not for a sheet", async () => {
  const [ours, theirs] = await workApart();
  const path = exportTo(theirs, 'tasks.json');
  expect((await previewImport(ours.corpus, { paths: [path] }, quietly)).effects.changes).toEqual(
    EFFECTS.changes,
  );
  expect((await ours.import(path)).backup).not.toBeNull();
  expect((await ours.importVotes([['a1', 'B', ALLOWED]])).backup).toBeNull();
});
