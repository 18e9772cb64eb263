// Checking and recovering corpora of documents.
import { readFileSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { check } from '../../src-main/durability/check.ts';
import { Journal } from '../../src-main/durability/journal.ts';
import { recover } from '../../src-main/durability/recover.ts';
import {
  BARBER,
  BOOK,
  COUNTED,
  createStory,
  createTreebank,
  listLabels,
  loadDocumentContents,
  SEQUEL,
  STORY,
  type,
} from '../replication/document-support.ts';
import { listProblems } from '../replication/support.ts';
import { readTree, scratchFile } from '../support/files.ts';
import { quietly } from '../support/workspace.ts';

async function createAltered(sql) {
  const { corpus } = await createStory();
  corpus.close();
  const database = new Database(corpus.path);
  database.exec(sql).close();
  return corpus.path;
}

it.each([
  [
    "UPDATE passage SET keys = json_set(keys, '$[0]', keys -> 1) WHERE line = 2",
    'story.txt, line 2: the stored sentence',
  ],
  ["UPDATE passage SET text = 'אז ' || text WHERE line = 3", 'story.txt, line 3: the stored sentence'],
  ['UPDATE occurrence SET word_index = 9 WHERE id = 1', 'their own sentence does not have: 1'],
])('finds that a passage and its words disagree after %s', async (sql, message) => {
  expect(listProblems(await createAltered(sql))).toContainEqual({
    kind: 'reference',
    message: expect.stringContaining(message),
  });
});

it('finds and mends a passage that a search cannot find', async () => {
  const path = await createAltered('DELETE FROM passage_text WHERE rowid = 2');
  const message = 'story.txt, line 2: a search cannot find this sentence.';
  expect(check({ path, mend: true }, quietly)).toMatchObject({ problems: [], mended: [{ message }] });
});

function withJournal(workspace, use) {
  workspace.restart();
  const journal = new Journal(workspace.corpus);
  try {
    return use(journal);
  } finally {
    journal.close();
  }
}

/** Returns what journals the work done since, and then puts the file's present bytes back. */
function keepBytes(workspace) {
  const { path } = workspace.corpus;
  workspace.corpus.close();
  const bytes = readFileSync(path);
  workspace.restart();
  return () => {
    withJournal(workspace, (journal) => journal.reconcile());
    workspace.corpus.close();
    writeFileSync(path, bytes);
    workspace.restart();
  };
}

const recoverAll = (workspace) =>
  withJournal(workspace, (journal) => recover(workspace.corpus, journal, { all: false }, quietly));

it.each([
  ['pointed text', createStory, 'בית', 'בַיִת'],
  ['a treebank', createTreebank, 'ספר', 'ספר/סיפר/VERB/Tense=Past'],
])('brings back the analyses that were typed in %s since a backup', async (_, create, homograph, typed) => {
  const workspace = await create();
  const goBack = keepBytes(workspace);
  type(workspace, homograph, 0, typed);
  const contents = loadDocumentContents(workspace);
  goBack();
  expect(recoverAll(workspace).recovered).toMatchObject({ decisions: 1 });
  expect(loadDocumentContents(workspace)).toEqual(contents);
  expect(recoverAll(workspace).recovered).toBeNull();
});

it('brings back a decision on a file that was imported after the backup', async () => {
  const workspace = await createStory();
  const goBack = keepBytes(workspace);
  const sequel = scratchFile('then.txt', SEQUEL);
  await workspace.import(sequel, { as: 'gold' });
  type(workspace, 'ספר', 3, BOOK);
  goBack();
  recoverAll(workspace);
  expect(workspace.words('ספר')[3].place).toMatchObject({ file: 'then.txt', line: 1 });
  expect(listLabels(workspace, 'ספר')).toEqual([BOOK, COUNTED, BOOK, BOOK]);
  expect(listProblems(workspace.corpus.path)).toEqual([]);

  await workspace.import(sequel, { as: 'gold' });
  expect(listLabels(workspace, 'ספר')).toEqual([BOOK, COUNTED, BOOK, BOOK]);
  // The gold's vote is now later than the decision, so the expert is asked again.
  expect(workspace.words('ספר')[3].conflicts).toEqual(['outside-edit']);
  type(workspace, 'ספר', 3, BOOK);
  workspace.sync(sequel);
  expect(readFileSync(sequel, 'utf8')).toBe(SEQUEL.replace(BARBER, BOOK));
  expect(listProblems(workspace.corpus.path)).toEqual([]);
});

it('takes a correction that was synced since the backup for its own, so an undo takes it back', async () => {
  const workspace = await createStory();
  const goBack = keepBytes(workspace);
  type(workspace, 'ספר', 2, BARBER);
  workspace.sync();
  goBack();
  recoverAll(workspace);
  expect(workspace.sync().counts).toMatchObject({ moved: 0, outsideEdits: 0, conflicts: 0 });
  workspace.undo();
  workspace.sync();
  expect(readTree(workspace.folder)).toEqual({ 'story.txt': STORY });
});
