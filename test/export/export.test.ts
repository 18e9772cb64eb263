import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readJsonl } from '../../src-main/formats/jsonl/read.ts';
import { formatJsonlLine } from '../../src-main/formats/jsonl/write.ts';
import { storeModelVotes } from '../../src-main/models/store-votes.ts';
import { note } from '../../src-main/review/decisions.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { readTree, scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  Workspace,
  EXPERT,
  GOLD,
  line,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../support/workspace.ts';

async function workedWorkspace() {
  const workspace = await Workspace.withGold();
  await workspace.importVotes([
    ['a1', 'A', POSSIBLE],
    ['tie', 'A', ALLOWED],
    ['tie', 'B', POSSIBLE],
    ['p1', 'B', 'unsure'],
  ]);
  const votes = workspace.corpus.occurrences.listKeys('אפשר').map((key) => [key, { 1: 0.25, 2: 0.75 }]);
  storeModelVotes(
    workspace.corpus,
    'אפשר',
    { source: { name: 'classifier', kind: 'classifier' }, model: 'lexical', votes },
    quietly,
  );
  workspace.choose('p3', 'other');
  workspace.choose('a1', 2);
  workspace.exclude('p2');
  workspace.flag('a3');
  note(workspace.corpus, EXPERT, workspace.view('a3').id, '=שורה\nועוד');
  workspace.choose('a1', 1);
  workspace.undo();
  return workspace;
}

const exportAs = (workspace, name) => workspace.export(join(scratchFolder(), name)).path;
// Risk also learns from decisions, so it is worked out anew.
const contents = (workspace) => workspace.views().map((view) => ({ ...view, risk: null, suggestion: null }));

describe('JSONL', () => {
  it('imports again without loss, history included, and twice adds nothing', async () => {
    const workspace = await workedWorkspace();
    const path = exportAs(workspace, 'all.jsonl');
    const copy = new Workspace();
    await copy.import(path);
    expect(copy.stats()).toEqual(workspace.stats());
    expect(await copy.import(path)).toMatchObject({ occurrences: 0, votes: 0, logEntries: 0 });
    for (const step of ['redo', 'undo', 'undo', 'undo', 'undo', 'undo', 'undo']) {
      expect(contents(copy)).toEqual(contents(workspace));
      workspace[step]();
      copy[step]();
    }
  });

  it('shows decisions that were made apart as a conflict, which is never synced', async () => {
    const [mine, theirs] = [await Workspace.withGold(), await Workspace.withGold()];
    mine.choose('a1', 2);
    theirs.choose('a1', 'other', { who: 'colleague', how: 'test' });
    await mine.import(exportAs(theirs, 'theirs.jsonl'));
    expect(mine.queue()[0]).toMatchObject({ label: null, conflicts: ['decisions'] });
    mine.sync();
    expect(readTree(mine.folder)).toEqual(GOLD);
    mine.choose('a1', 2);
    expect(mine.view('a1')).toMatchObject({ label: 2, conflicts: [] });
  });

  it('carries the bases of gold folders, so that a copy goes on syncing where this one stopped', async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('p1', 1);
    workspace.choose('a2', 2);
    writeTree({ [POSSIBLE_FILE]: lines('p2', 'p3') }, workspace.folder);
    workspace.sync();
    const copy = new Workspace();
    await copy.import(exportAs(workspace, 'all.jsonl'));
    expect(copy.sync(workspace.folder).counts).toMatchObject({ outsideEdits: 0, conflicts: 1, added: 0 });
    copy.undo();
    copy.sync(workspace.folder);
    expect(readTree(workspace.folder)).toEqual({ ...GOLD, [POSSIBLE_FILE]: lines('p2', 'p3') });
  });

  it('carries any sentence', async () => {
    const text = fc.string({
      unit: fc.constantFrom('א', '"', '\\', '\n', '\u2028', '\u0085', '😀', '\u200F', 'ָ'),
    });
    await fc.assert(
      fc.property(text, text, (before, after) => {
        const record = { homograph: 'אפשר', sentence: { before, target: 'אפשר', after }, votes: [], log: [] };
        const written = formatJsonlLine(record);
        expect(written.trimEnd()).not.toMatch(/[\n\u2028\u0085]/);
        const { homographs } = readJsonl(scratchFile('one.jsonl', written), () => undefined);
        expect([...homographs]).toEqual([['אפשר', [record]]]);
      }),
      { numRuns: 30 },
    );
  });

  const good = { homograph: 'אפשר', sentence: line('x'), votes: [] };
  it.each([
    ['{"homograph":', /line 2: this is not valid JSON/],
    [JSON.stringify({ ...good, sentence: 'אפשר' }), /line 2: sentence: must have its target/],
    [JSON.stringify({ ...good, sentence: '‡אולי‡' }), /line 2: sentence: the marked word/],
    [JSON.stringify({ ...good, homograph: '../x' }), /line 2: homograph/],
    [
      JSON.stringify({ ...good, votes: [{ source: 'A', kind: 'tagger', answer: `../${ALLOWED}` }] }),
      /line 2: votes\[0\]\.answer/,
    ],
  ])('refuses %s', async (bad, message) => {
    await expect(
      new Workspace().import(scratchFile('bad.jsonl', `${JSON.stringify(good)}\n${bad}\n`)),
    ).rejects.toThrow(message);
  });
});

it('writes a CSV that imports again with the same sentences and labels', async () => {
  const workspace = await workedWorkspace();
  const copy = new Workspace();
  await copy.import(exportAs(workspace, 'all.csv'));
  const labelled = (one) =>
    one
      .views()
      .map(({ id, sentence, label }) => [
        id,
        sentence,
        one.overview().homographs[0].analyses[label - 1]?.pointed ?? label,
      ]);
  expect(labelled(copy)).toEqual(labelled(workspace));
});

describe('a gold folder', () => {
  it('is not waited for, does not come back as votes, and can be made again', async () => {
    const workspace = await Workspace.withGold();
    const path = exportAs(workspace, 'published');
    expect(readTree(path)).toEqual(GOLD);
    expect((await workspace.import(path)).votes).toBe(0);
    expect(workspace.overview().goldFolders).toEqual([workspace.folder]);
    removeTree(path);
    expect([workspace.export(path).sentences, workspace.export(path).sentences]).toEqual([6, 6]);
    expect(workspace.corpus.votes.listSources()).toHaveLength(2);
    writeTree({ [POSSIBLE_FILE]: lines('p1', 'p2') }, path);
    expect(() => workspace.export(path)).toThrow(/edited since it was exported/);
  });

  it("never overwrites someone's gold", async () => {
    const workspace = await Workspace.withGold();
    expect(() => workspace.export(workspace.folder)).toThrow(/holds gold files already/);
  });
});

it('leaves the old file whole when cancelled', async () => {
  const path = scratchFile('old.csv', 'old');
  const cancel = () => {
    throw new Cancelled();
  };
  await expect(async () => (await Workspace.withGold()).export(path, cancel)).rejects.toThrow(Cancelled);
  expect(readTree(dirname(path))).toEqual({ 'old.csv': 'old' });
});

it('refuses an unknown extension, and the place of the corpus', async () => {
  const workspace = await Workspace.withGold();
  expect(() => workspace.export(join(scratchFolder(), 'x.pdf'))).toThrow(/\.pdf names no format/);
  expect(() => workspace.export(workspace.corpus.path)).toThrow(/place of a corpus/);
});
