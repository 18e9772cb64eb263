import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { isNamedAfter, refuseStrayCopies } from '../../src-main/formats/gold-files/stray-copies.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { editAnalysis } from '../../src-main/review/inventory.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { zipOf } from '../formats/support.ts';
import { copyWorkspace, listProblems, loadContents, mergeInto, withdraw } from '../replication/support.ts';
import { readTree, scratchFile, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  EXPERT,
  GOLD,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
  Workspace,
} from '../support/workspace.ts';
import { newFolder, NOTHING } from './support.ts';

vi.mock('../../src-main/formats/gold-files/stray-copies.ts', { spy: true });

const remove = ({ folder }, name) => removeTree(join(folder, name));
const english = (...tags) => tags.map((tag) => `The ${tag} one is a ‡bass‡.\n`).join('');
const BASS = { 'bass/bass_fish.txt': english('f1', 'f2'), 'bass/bass_music.txt': english('m1') };
const SUFFIXES = [
  '-LAPTOP-9Q2',
  '_old',
  '2',
  '_BACKUP_481',
  ' copy',
  ' - עותק',
  '-ישן',
  ' (1)',
  '.sync-conflict-20240101-X',
  " (Noa's conflicted copy)",
];
const STRAYS = [
  ...SUFFIXES.flatMap((suffix) => [
    [`אפשר/${ALLOWED}${suffix}.txt`, GOLD[ALLOWED_FILE]],
    [`אפשר${suffix}/${ALLOWED}.txt`, GOLD[ALLOWED_FILE]],
    [`bass/bass_fish${suffix}.txt`, english('f1', 'f2', 'f3')],
    [`bass${suffix}/bass_fish.txt`, english('f1', 'f2')],
  ]),
  [`אפשר/עותק של ${ALLOWED}.txt`, ''],
  ['bass/Copy of bass_fish.txt', english('f1')],
  ['bass/bass_fish_BASE_481.txt', ''],
  [`אפשר/old/${ALLOWED}.txt`, GOLD[ALLOWED_FILE]],
  [`אפשר/אפשר/${ALLOWED}.txt`, GOLD[ALLOWED_FILE]],
  [`backup/${ALLOWED_FILE}`, GOLD[ALLOWED_FILE]],
  ['backup/bass/bass_fish.txt', english('f1', 'f2')],
];

it.each(STRAYS)('%s is refused by name in a sync, an import and an archive', async (name, content) => {
  const workspace = await Workspace.withGold({ ...GOLD, ...BASS });
  const before = workspace.stats();
  writeTree({ [name]: content }, workspace.folder);
  const refusal = new RegExp(`${RegExp.escape(join(name))}: .*stray copy.*delete the copy`);
  expect(() => workspace.sync()).toThrow(refusal);
  for (const as of ['gold', 'tagger'])
    await expect(workspace.import(workspace.folder, { as })).rejects.toThrow(refusal);
  const archive = scratchFile('sent.zip', zipOf({ ...GOLD, ...BASS, [name]: content }));
  await expect(workspace.import(archive)).rejects.toThrow(refusal);
  expect(workspace.stats()).toEqual(before);
});

it('takes defective forms, and tags that extend one another', async () => {
  const files = {
    'כול/כָּל.txt': 'את ‡כול‡ העם\n',
    'אוכל/אֹכֶל.txt': 'יש ‡אוכל‡\n',
    'אכל/אֹכֶל.txt': 'יש ‡אכל‡\n',
    'בן-אדם/בֶּן־אָדָם.txt': 'בא ‡בן-אדם‡\n',
  };
  const tags = {
    'bass/bass.txt': english('b1'),
    'bass/bass_fish-sea.txt': english('s1'),
    'bass/bass notes.txt': 'To do',
  };
  const workspace = await Workspace.withGold({ ...files, ...BASS, ...tags });
  expect(workspace.stats().analyses).toBe(8);
  remove(workspace, 'bass/bass_fish-sea.txt');
  expect(workspace.sync()).toMatchObject({ counts: NOTHING, missingFiles: [join('bass/bass_fish-sea.txt')] });
});

it('takes no missing file for a stray copy because one of its lines was in another file too', async () => {
  const sea = 'bass/bass_fish-sea.txt';
  const workspace = await Workspace.withGold({
    'bass/bass_fish.txt': english('f1', 'f2', 'f3', 'both'),
    [sea]: english('s1', 's2', 's3', 'both'),
  });
  remove(workspace, sea);
  expect(workspace.sync()).toMatchObject({ missingFiles: [join(sea)], strayCopies: [] });
  expect(workspace.stats().analyses).toBe(2);
});

/** Runs `work` as the versions did that knew of no stray copies. */
async function asReleased(work) {
  vi.mocked(refuseStrayCopies).mockReturnValue(undefined);
  vi.mocked(isNamedAfter).mockReturnValue(false);
  const result = await work();
  for (const mock of [refuseStrayCopies, isNamedAfter]) vi.mocked(mock).mockReset();
  return result;
}

const labelsOf = (workspace, ...tags) => tags.map((tag) => workspace.view(tag)?.label);
const WAYS = [
  ['sync', (workspace) => workspace.sync()],
  ['import', (workspace) => workspace.import(workspace.folder)],
];

describe('an analysis that came from a stray copy', () => {
  const COPY = `אפשר/${ALLOWED}-LAPTOP.txt`;
  // The copy sorts second, so the analyses are 1 (its original), 2 (itself) and 3.
  const withCopy = () =>
    Workspace.withGold({ ...GOLD, [COPY]: lines('a1', 'a2', 'a3', 'p3', 'kept', 'lost') });
  const withDecisions = (isSynced) =>
    asReleased(async () => {
      const workspace = await withCopy();
      for (const [tag, digit] of Object.entries({ a1: 3, a2: 2, p1: 2, kept: 2 }))
        workspace.choose(tag, digit);
      if (isSynced) workspace.sync();
      return workspace;
    });
  function expectClean(workspace) {
    expect(workspace.corpus.inventory.listAnalyses('אפשר').map(({ pointed }) => pointed)).toEqual([
      ALLOWED,
      POSSIBLE,
    ]);
    expect(labelsOf(workspace, 'a1', 'a2', 'a3', 'p1', 'p3', 'kept', 'lost')).toEqual([
      3,
      1,
      1,
      1,
      3,
      1,
      null,
    ]);
    expect(listProblems(workspace.corpus.path)).toEqual([]);
  }
  const CORRECTED = {
    [ALLOWED_FILE]: lines('a2', 'a3', 'kept', 'p1'),
    [POSSIBLE_FILE]: lines('p2', 'p3', 'a1'),
  };

  describe.each([false, true])('with decisions (synced: %s)', (isSynced) => {
    it.each(WAYS)('goes at the %s after its file is deleted', async (_, read) => {
      const workspace = await withDecisions(isSynced);
      expect(() => workspace.sync()).toThrow(/stray copy/);
      remove(workspace, COPY);
      expect(workspace.preview().strayCopies).toEqual([join(COPY)]);
      await read(workspace);
      expectClean(workspace);
      workspace.sync();
      expect(readTree(workspace.folder)).toEqual(CORRECTED);
      expect(workspace.sync()).toMatchObject({ counts: NOTHING, missingFiles: [], strayCopies: [] });
    });

    it('goes from a merged copy too', async () => {
      const ours = await withDecisions(isSynced);
      const theirs = copyWorkspace(ours);
      remove(ours, COPY);
      ours.sync();
      mergeInto(theirs, ours);
      expectClean(theirs);
      expect(theirs.sync(ours.folder)).toMatchObject({ counts: NOTHING, missingFiles: [] });
      mergeInto(ours, theirs);
      expect(loadContents(theirs)).toEqual(loadContents(ours));
      expect(readTree(ours.folder)).toEqual(CORRECTED);
    });
  });

  it('goes if it has a tagged name', async () => {
    const copy = 'bass/bass_fish_old.txt';
    const workspace = await asReleased(() => Workspace.withGold({ ...BASS, [copy]: english('f1', 'f2') }));
    workspace.choose('f1', 2);
    expect(() => workspace.sync()).toThrow(/stray copy/);
    remove(workspace, copy);
    expect(workspace.sync()).toMatchObject({ counts: { conflicts: 0 }, missingFiles: [] });
    expect([workspace.stats().analyses, ...labelsOf(workspace, 'f1', 'f2')]).toEqual([2, 1, 1]);
    expect(readTree(workspace.folder)).toEqual(BASS);
  });

  it('goes when its archive is imported again without it', async () => {
    const workspace = new Workspace();
    await asReleased(() =>
      workspace.import(scratchFile('sent.zip', zipOf({ ...GOLD, [COPY]: lines('a1', 'lost') }))),
    );
    await workspace.import(scratchFile('sent.zip', zipOf(GOLD)));
    expect([workspace.stats().analyses, ...labelsOf(workspace, 'a1', 'lost')]).toEqual([2, 1, null]);
  });

  it('stays once the expert has made it a reading of its own', async () => {
    const workspace = await asReleased(withCopy);
    editAnalysis(workspace.corpus, EXPERT, 'אפשר', 2, { pointed: 'אֲפַשֵּׁר', gloss: null, naturalShare: null });
    expect(workspace.sync().strayCopies).toEqual([]);
    remove(workspace, COPY);
    expect(workspace.sync()).toMatchObject({ counts: { outsideEdits: 0 }, strayCopies: [] });
  });
});

describe('a homograph that came from a stray copy', () => {
  const COPY = 'אפשר_old';
  function decideInCopy(workspace, tag, decision) {
    const { id } = workspace
      .views()
      .find(({ homograph, sentence }) => homograph === COPY && sentence.before.includes(tag));
    decide(workspace.corpus, EXPERT, [id], decision);
  }
  const withCopy = () =>
    asReleased(async () => {
      const copies = {
        [`${COPY}/${ALLOWED}.txt`]: lines('a1', 'a2', 'kept', 'lost'),
        [`${COPY}/${POSSIBLE}.txt`]: lines('p1'),
      };
      const workspace = await Workspace.withGold({ ...GOLD, ...copies });
      decideInCopy(workspace, 'a2', { kind: 'exclude', reason: 'duplicate' });
      decideInCopy(workspace, 'kept', { kind: 'confirm', reading: 1 });
      decideInCopy(workspace, 'a1', { kind: 'choose', reading: 2 });
      return workspace;
    });
  function expectClean(workspace) {
    expect(workspace.stats()).toMatchObject({ homographs: 1, analyses: 2, occurrences: 7 });
    expect(labelsOf(workspace, 'a1', 'a2', 'kept')).toEqual([2, 1, 1]);
    expect(listProblems(workspace.corpus.path)).toEqual([]);
  }

  it.each(WAYS)('goes at the %s after its folder is deleted, and its decisions stay', async (_, read) => {
    const workspace = await withCopy();
    expect(() => workspace.sync()).toThrow(/stray copy/);
    remove(workspace, COPY);
    expect(workspace.preview()).toMatchObject({ strayCopies: [COPY], missingFiles: [] });
    await read(workspace);
    expectClean(workspace);
    workspace.sync();
    const corrected = {
      [ALLOWED_FILE]: lines('a2', 'a3', 'kept'),
      [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1'),
    };
    expect(readTree(workspace.folder)).toEqual(corrected);
    expect(readTree(workspace.sync(newFolder()).folder)).toMatchObject({
      [ALLOWED_FILE]: corrected[ALLOWED_FILE],
    });
  });

  it('has its decisions undone where they were carried', async () => {
    const workspace = await withCopy();
    remove(workspace, COPY);
    workspace.sync();
    workspace.undo();
    expect(labelsOf(workspace, 'a1', 'kept')).toEqual([1, 1]);
    for (let step = 0; step < 3; step++) workspace.undo();
    expect(workspace.sync().strayCopies).toEqual([]);
    expect(listProblems(workspace.corpus.path)).toEqual([]);
  });

  it('goes from merged copies, with what was decided there meanwhile', async () => {
    const ours = await withCopy();
    const [theirs, fresh] = [copyWorkspace(ours), new Workspace()];
    remove(ours, COPY);
    ours.sync();
    mergeInto(fresh, ours);
    expectClean(fresh);
    decideInCopy(theirs, 'p1', { kind: 'choose', reading: 1 });
    mergeInto(ours, theirs);
    ours.sync();
    mergeInto(theirs, ours);
    for (const workspace of [ours, theirs]) {
      expectClean(workspace);
      expect(labelsOf(workspace, 'p1')).toEqual([1]);
    }
  });

  it('comes back if the import that took it out is withdrawn', async () => {
    const workspace = await withCopy();
    remove(workspace, COPY);
    await workspace.import(workspace.folder);
    withdraw(workspace);
    expect(workspace.stats().homographs).toBe(2);
    expect(listProblems(workspace.corpus.path)).toEqual([]);
  });
});
