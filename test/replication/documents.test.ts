// Merging, exporting and withdrawing in corpora of pointed text and of treebanks.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { exportCorpus } from '../../src-main/export/export.ts';
import { classifyDocuments } from '../../src-main/models/documents/commands.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { previewMerge } from '../../src-main/replication/preview.ts';
import { listImports } from '../../src-main/replication/withdraw-import.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { EXPERT, quietly, Workspace } from '../support/workspace.ts';
import {
  BARBER,
  BOOK,
  COUNTED,
  createEmpty,
  createStory,
  createTreebank,
  listLabels,
  loadDocumentContents,
  SEQUEL,
  STORY,
  type,
} from './document-support.ts';
import { COLLEAGUE, listProblems, mergeInto, withdraw } from './support.ts';

const NOTHING = { homographs: 0, analyses: 0, occurrences: 0, votes: 0, logEntries: 0 };
const [WITH_DAGESH, WITHOUT_DAGESH] = ['בַּיִת', 'בַיִת'].map((word) => word.normalize());

function mergeBothWays(ours, theirs) {
  const reports = [mergeInto(ours, theirs), mergeInto(theirs, ours)];
  expect(loadDocumentContents(ours)).toEqual(loadDocumentContents(theirs));
  for (const [one, other] of [
    [ours, theirs],
    [theirs, ours],
  ]) {
    expect(mergeInto(one, other)).toMatchObject(NOTHING);
    expect(listProblems(one.corpus.path)).toEqual([]);
  }
  return reports;
}

function exportJsonl(workspace, filter = undefined) {
  const path = join(scratchFolder(), 'corpus.jsonl');
  exportCorpus(workspace.corpus, { path, filter }, quietly);
  return path;
}

describe('a merge', () => {
  it('joins the work of two who each imported the files, and shows their conflict', async () => {
    const [ours, theirs] = [await createStory(), await createStory()];
    type(ours, 'ספר', 0, BARBER);
    type(ours, 'ספר', 1, BOOK);
    type(theirs, 'ספר', 1, BARBER, COLLEAGUE);
    type(theirs, 'בית', 0, WITHOUT_DAGESH, COLLEAGUE);

    const preview = await previewMerge(ours.corpus, theirs.corpus.path, quietly);
    expect(preview.changes).toEqual([
      { homograph: 'בית', was: WITH_DAGESH, label: WITHOUT_DAGESH, count: 1 },
      { homograph: 'ספר', was: BOOK, label: null, count: 1 },
    ]);
    const [report] = mergeBothWays(ours, theirs);
    expect(report).toMatchObject({ occurrences: 0, analyses: 1, conflicts: 1, warnings: [] });
    // The last sentence is the same as the first, and stays as it was.
    expect(listLabels(ours, 'ספר')).toEqual([BARBER, null, BOOK]);
    expect(ours.corpus.inventory.listAnalyses('ספר')).toHaveLength(3);
    expect(ours.corpus.inventory.listAnalyses('בית')).toHaveLength(2);
  });

  it('takes two ways of writing one pointing for one analysis', async () => {
    const files = { 'all.txt': 'כֹּל הַיּוֹם יָרַד גֶּשֶׁם.\n' };
    const [ours, theirs] = [await createStory(files), await createStory(files)];
    type(ours, 'כל', 0, 'כָּל');
    type(theirs, 'כל', 0, 'כׇּל', COLLEAGUE);
    expect(mergeBothWays(ours, theirs)[0]).toMatchObject({ analyses: 0, conflicts: 0 });
  });

  it('brings a further file whole, and nothing of it waits for a sync', async () => {
    const [ours, theirs] = [await createStory(), await createStory({ 'sequel.txt': SEQUEL })];
    expect(mergeBothWays(ours, theirs)[0]).toMatchObject({ occurrences: 4 });
    expect(ours.corpus.documents.list()[0]).toMatchObject({ file: 'sequel.txt', fingerprint: '' });
    expect(ours.corpus.occurrences.searchText([['מחר יבוא']], undefined, 5)).toHaveLength(1);
    expect(ours.corpus.counts.loadProgress('ספר').unsynced).toBe(0);
  });

  it('carries an output that was kept in a corpus without gold, and says that it has not voted', async () => {
    const [ours, theirs] = [await createStory(), createEmpty()];
    await theirs.import(scratchFile('early.txt', STORY), { as: 'diacritizer' });
    expect(mergeInto(ours, theirs).warnings).toEqual([
      expect.stringContaining('early came before this gold'),
    ]);
    mergeInto(ours, theirs);
    expect(ours.corpus.keptOutputs.list()).toMatchObject([
      { source: { name: 'early' }, files: { length: 1 } },
    ]);
  });

  it('refuses a corpus of another kind, or its JSONL, and changes nothing', async () => {
    const [story, treebank, sentences] = [
      await createStory(),
      await createTreebank(),
      await Workspace.withGold(),
    ];
    const before = loadDocumentContents(story);
    expect(() => mergeInto(story, treebank)).toThrow('holds a treebank, and this corpus holds pointed text');
    expect(() => mergeInto(sentences, story)).toThrow('holds pointed text, and this corpus holds homograph');
    await expect(story.import(exportJsonl(sentences))).rejects.toThrow('holds homograph sentences, and this');
    expect(mergeInto(story, createEmpty())).toMatchObject(NOTHING);
    expect(loadDocumentContents(story)).toEqual(before);
  });
});

describe.each([
  ['pointed text', createStory, BARBER],
  ['a treebank', createTreebank, 'ספר/סיפר/VERB/Tense=Past'],
])('an empty corpus gains all of %s', (_, create, typed) => {
  it.each(['a copy', 'JSONL'])('from %s', async (carrier) => {
    const [original, empty] = [await create(), createEmpty()];
    type(original, 'ספר', 0, typed);
    await classifyDocuments(original.corpus, original.corpus.documents.findFormat(), {}, quietly);
    const path = carrier === 'JSONL' ? exportJsonl(original) : original.corpus.path;
    mergeCopy(empty.corpus, path, quietly);
    expect(loadDocumentContents(empty)).toEqual(loadDocumentContents(original));
    expect(mergeCopy(empty.corpus, path, quietly)).toMatchObject(NOTHING);
    expect(listProblems(empty.corpus.path)).toEqual([]);
  });
});

describe('JSONL', () => {
  it('has each sentence once', async () => {
    const text = readFileSync(exportJsonl(await createStory()), 'utf8');
    expect(text.split(STORY.split('\n')[1])).toHaveLength(2);
  });

  it('of some words carries their decisions, and the whole brings the rest later', async () => {
    const [original, empty] = [await createStory(), createEmpty()];
    type(original, 'ספר', 1, BARBER);
    await empty.import(exportJsonl(original, { homograph: 'ספר' }));
    expect(empty.views()).toHaveLength(3);
    expect(listLabels(empty, 'ספר')).toEqual([BOOK, BARBER, BOOK]);
    expect(listProblems(empty.corpus.path)).toEqual([]);
    mergeInto(empty, original);
    expect(loadDocumentContents(empty)).toEqual({
      ...loadDocumentContents(original),
      imports: expect.anything(),
    });
    expect(listProblems(empty.corpus.path)).toEqual([]);
  });

  it.each([
    ['is cut short', (lines) => lines.slice(0, -2), /lacks words of story\.txt, line \d/],
    ['lacks a sentence', (lines) => lines.toSpliced(1, 1), /\d+.*no earlier line has this word's sentence/],
  ])('that %s is refused', async (_, damage, message) => {
    const lines = readFileSync(exportJsonl(await createStory()), 'utf8').split('\n');
    const empty = createEmpty();
    await expect(empty.import(scratchFile('cut.jsonl', damage(lines).join('\n')))).rejects.toThrow(message);
    expect(empty.corpus.documents.list()).toEqual([]);
  });
});

it('withdraws the gold but for its decided words, in every copy, and restores it', async () => {
  const [workspace, empty] = [await createStory(), createEmpty()];
  workspace.correct(workspace.words('ספר')[0], COUNTED, EXPERT);
  const before = loadDocumentContents(workspace);
  const [{ id, occurrences }] = listImports(workspace.corpus);
  expect(withdraw(workspace, id)).toMatchObject({ occurrences: 1 - occurrences, votes: -occurrences });
  expect(listLabels(workspace, 'ספר')).toEqual([COUNTED]);
  expect(listProblems(workspace.corpus.path)).toEqual([]);

  mergeCopy(empty.corpus, exportJsonl(workspace), quietly);
  expect(loadDocumentContents(empty)).toEqual(loadDocumentContents(workspace));
  for (const copy of [workspace, empty]) {
    withdraw(copy, id, true);
    expect(loadDocumentContents(copy)).toEqual(before);
  }
});

it("withdraws a diacritizer's votes with the pointings that only it offered, unless one was chosen", async () => {
  const workspace = await createStory();
  const output = STORY.replace(COUNTED, BARBER).replace(WITH_DAGESH, WITHOUT_DAGESH);
  await workspace.import(scratchFile('nakdan.txt', output), { as: 'diacritizer' });
  workspace.correct(workspace.words('ספר')[1], BARBER);
  const before = loadDocumentContents(workspace);
  const [{ id, votes }] = listImports(workspace.corpus);
  expect(withdraw(workspace, id)).toMatchObject({ occurrences: 0, analyses: -1, votes: -votes });
  expect(listLabels(workspace, 'ספר')).toEqual([BOOK, BARBER, BOOK]);
  expect(listProblems(workspace.corpus.path)).toEqual([]);
  withdraw(workspace, id, true);
  expect(loadDocumentContents(workspace)).toEqual(before);
});
