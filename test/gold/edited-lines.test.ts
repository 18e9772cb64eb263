// A colleague edits the text of a gold line.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { rewrite } from '../../src-main/review/decisions.ts';
import { loadHistory } from '../../src-main/review/history.ts';
import { zipOf } from '../formats/support.ts';
import { loadContents, copyWorkspace, mergeInto, listProblems, withdraw } from '../replication/support.ts';
import { readTree, scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { ALLOWED, ALLOWED_FILE, Workspace, EXPERT, POSSIBLE, POSSIBLE_FILE } from '../support/workspace.ts';
import { NOTHING } from './support.ts';

const TYPO = 'אמרו לנו שאי ‡אפשר‡ להכנס לספרייה אחרי השעה שמונה בערב.';
const FIXED = TYPO.replace('להכנס', 'להיכנס');
const OURS = TYPO.replace('לספרייה', 'לספריה');
const FIRST = 'המנהל ‡אפשר‡ לעובדים לצאת מוקדם לרגל החג.';
const LAST = 'החוק החדש ‡אפשר‡ לתושבים לערער על הקנסות.';
const OTHER = 'האם ‡אפשר‡ לקבל כוס מים קרים, בבקשה?';

const text = (sentences) => sentences.map((sentence) => `${sentence}\n`).join('');
const gold = (allowed, possible = [OTHER]) => ({
  [ALLOWED_FILE]: text(allowed),
  [POSSIBLE_FILE]: text(possible),
});
const ORIGINAL = gold([FIRST, TYPO, LAST]);
const TAG = 'לנו';

const open = () => Workspace.withGold(ORIGINAL);
const textOf = (workspace) => formatMarked(workspace.view(TAG).sentence);
const fix = (workspace, sentence) => rewrite(workspace.corpus, EXPERT, workspace.view(TAG).id, sentence);
function replace({ folder }, old, now) {
  const edited = Object.entries(readTree(folder)).map(([name, lines]) => [name, lines.replace(old, now)]);
  writeTree(Object.fromEntries(edited), folder);
}
function expectInSync(workspace, files) {
  expect(readTree(workspace.folder)).toEqual(files);
  expect(workspace.progress()).toMatchObject({ unsynced: 0, conflicts: 0, occurrences: 4 });
  expect([workspace.sync().counts, listProblems(workspace.corpus.path)]).toEqual([NOTHING, []]);
}

describe.each([
  ['synced', (workspace) => workspace.sync()],
  ['imported again', async (workspace) => (await workspace.import(workspace.folder), workspace.sync())],
])('a fixed typo, when the folder is %s,', (_, read) => {
  it('keeps the id and the votes, and is in the history', async () => {
    const workspace = await open();
    const { id, votes } = workspace.view(TAG);
    replace(workspace, TYPO, FIXED);
    await read(workspace);
    expect([workspace.view(TAG), textOf(workspace)]).toMatchObject([{ id, votes }, FIXED]);
    expect(loadHistory(workspace.corpus, { id, offset: 0, limit: 9 })).toMatchObject([{ who: 'gold' }]);
    expectInSync(workspace, gold([FIRST, FIXED, LAST]));
  });

  it.each([true, false])(
    'keeps a correction (synced first: %s), which can still be undone',
    async (isSynced) => {
      const workspace = await open();
      workspace.choose(TAG, 2);
      if (isSynced) workspace.sync();
      replace(workspace, TYPO, FIXED);
      await read(workspace);
      expectInSync(workspace, gold([FIRST, LAST], [OTHER, FIXED]));
      workspace.undo();
      workspace.sync();
      expectInSync(workspace, gold([FIRST, FIXED, LAST]));
    },
  );

  it('keeps an exclusion', async () => {
    const workspace = await open();
    workspace.exclude(TAG);
    replace(workspace, TYPO, FIXED);
    await read(workspace);
    expectInSync(workspace, gold([FIRST, LAST]));
    workspace.undo();
    workspace.sync();
    expectInSync(workspace, gold([FIRST, FIXED, LAST]));
  });

  it.each([
    ['excluded', (workspace) => workspace.exclude(TAG), [OTHER]],
    ['moved', (workspace) => workspace.choose(TAG, 2), [OTHER, TYPO]],
  ])('is a conflict where it brings back a line that Magiah %s', async (_, decide, possible) => {
    const workspace = await open();
    decide(workspace);
    workspace.sync();
    writeTree(gold([FIRST, FIXED, LAST], possible), workspace.folder);
    expect((await read(workspace)).conflicts).toMatchObject([{ conflicts: ['outside-edit'] }]);
    workspace.choose(TAG, 2);
    workspace.sync();
    expectInSync(workspace, gold([FIRST, LAST], [OTHER, FIXED]));
  });

  it('may move to another file too', async () => {
    const workspace = await open();
    writeTree(gold([FIRST, LAST], [FIXED, OTHER]), workspace.folder);
    await read(workspace);
    expect(workspace.view(TAG).label).toBe(2);
    expectInSync(workspace, gold([FIRST, LAST], [FIXED, OTHER]));
  });

  it.each([OURS, FIXED])("is in conflict with the expert's own, until one is kept: %s", async (kept) => {
    const workspace = await open();
    fix(workspace, OURS);
    replace(workspace, TYPO, FIXED);
    await read(workspace);
    const [{ conflicts, rivalTexts }] = workspace.queue();
    expect([conflicts, rivalTexts.map(({ who, sentence }) => [who, formatMarked(sentence)])]).toEqual([
      ['texts'],
      [
        ['expert', OURS],
        ['gold', FIXED],
      ],
    ]);
    workspace.choose(TAG, 2);
    workspace.sync();
    expect(readTree(workspace.folder)).toEqual(gold([FIRST, LAST], [OTHER, FIXED]));
    fix(workspace, kept);
    workspace.sync();
    expectInSync(workspace, gold([FIRST, LAST], [OTHER, kept]));
  });

  it('may be edited again, and taken back', async () => {
    const workspace = await open();
    for (const sentence of [FIXED, OURS, TYPO, FIXED, TYPO]) {
      writeTree(gold([FIRST, sentence, LAST]), workspace.folder);
      await read(workspace);
      expect(textOf(workspace)).toBe(sentence);
      expectInSync(workspace, gold([FIRST, sentence, LAST]));
    }
  });
});

describe("the expert's own fix", () => {
  it('is no conflict with the same fix, nor with an edit of the synced text', async () => {
    const workspace = await open();
    fix(workspace, FIXED);
    replace(workspace, TYPO, FIXED);
    expect(workspace.sync().counts).toEqual(NOTHING);
    fix(workspace, OURS);
    workspace.sync();
    replace(workspace, OURS, `${OURS}..`);
    expect(workspace.sync().counts).toEqual({ ...NOTHING, outsideEdits: 1 });
    expectInSync(workspace, gold([FIRST, `${OURS}..`, LAST]));
  });

  it('stays a rival through a second outside edit, and gives way when it is undone', async () => {
    const workspace = await open();
    fix(workspace, OURS);
    for (const sentence of [FIXED, `${FIXED}..`]) {
      writeTree(gold([FIRST, sentence, LAST]), workspace.folder);
      const [{ rivalTexts }] = workspace.sync().conflicts;
      expect(rivalTexts.map((rival) => formatMarked(rival.sentence))).toEqual([OURS, sentence]);
    }
    workspace.undo();
    expectInSync(workspace, gold([FIRST, `${FIXED}..`, LAST]));
  });

  it.each([
    [OURS, 'Rewrote “להיכנס לספרייה” as “להכנס לספריה”'],
    [FIXED, 'Kept one of two texts'],
  ])('is a rival again when keeping %s is undone', async (kept, description) => {
    const workspace = await open();
    fix(workspace, OURS);
    replace(workspace, TYPO, FIXED);
    workspace.sync();
    fix(workspace, kept);
    expect(workspace.undo().act.replaceAll(/[\u2068\u2069]/g, '')).toBe(description);
    expect(workspace.view(TAG).rivalTexts.map(({ sentence }) => formatMarked(sentence))).toEqual([
      OURS,
      FIXED,
    ]);
    expect(workspace.sync().counts).toEqual({ ...NOTHING, conflicts: 1 });
    expect(readTree(workspace.folder)).toEqual(gold([FIRST, FIXED, LAST]));
  });

  it('is not written over points that a colleague has added', async () => {
    const workspace = await open();
    const point = (sentence) => sentence.replace('אמרו', 'אָמְרוּ');
    fix(workspace, FIXED);
    replace(workspace, TYPO, point(TYPO));
    expect(workspace.sync().conflicts).toMatchObject([{ conflicts: ['texts'] }]);
    fix(workspace, FIXED);
    workspace.sync();
    replace(workspace, FIXED, point(FIXED));
    workspace.choose(TAG, 2);
    workspace.sync();
    expectInSync(workspace, gold([FIRST, LAST], [OTHER, point(FIXED)]));
  });

  it('wins when the colleague takes it over', async () => {
    const workspace = await open();
    fix(workspace, OURS);
    replace(workspace, TYPO, FIXED);
    workspace.sync();
    replace(workspace, FIXED, OURS);
    workspace.sync();
    expectInSync(workspace, gold([FIRST, OURS, LAST]));
  });
});

it('previews the edit with both texts, and refuses a plan whose text has changed', async () => {
  const workspace = await open();
  writeTree(gold([FIRST, LAST], [OTHER, FIXED]), workspace.folder);
  const { outsideEdits, digest } = workspace.preview();
  expect(outsideEdits).toMatchObject([{ from: [ALLOWED], to: [POSSIBLE] }]);
  expect([outsideEdits[0].was, outsideEdits[0].sentence].map(formatMarked)).toEqual([TYPO, FIXED]);
  replace(workspace, FIXED, OURS);
  expect(() => workspace.sync(workspace.folder, digest)).toThrow(/changed since the preview/);
});

it('points the target of an edited line anew', async () => {
  const pointed = (sentence, form) => sentence.replace('‡אפשר‡', `‡${form}‡`);
  const workspace = await Workspace.withGold(gold([pointed(TYPO, ALLOWED)], [pointed(OTHER, POSSIBLE)]));
  workspace.choose(TAG, 2);
  replace(workspace, 'להכנס', 'להיכנס');
  workspace.sync();
  expect(readTree(workspace.folder)).toEqual(gold([], [pointed(OTHER, POSSIBLE), pointed(FIXED, POSSIBLE)]));
});

it('takes no new sentence for the one that was deleted in its place', async () => {
  const workspace = await open();
  workspace.exclude(TAG);
  const added = 'הפסק הדין ‡אפשר‡ לחברה להמשיך בבנייה כמתוכנן.';
  replace(workspace, TYPO, added);
  workspace.sync();
  expect([readTree(workspace.folder), textOf(workspace)]).toEqual([gold([FIRST, added, LAST]), TYPO]);
});

it('asks before an old decision removes a line that may be another sentence', async () => {
  const workspace = await open();
  workspace.exclude(TAG);
  const reworded = TYPO.replace('לספרייה', 'למעבדות המחקר');
  replace(workspace, TYPO, reworded);
  expect(workspace.sync().conflicts).toMatchObject([{ conflicts: ['outside-edit'] }]);
  expect(readTree(workspace.folder)).toEqual(gold([FIRST, reworded, LAST]));
});

describe('a reworded line, once the first wording is back beside it,', () => {
  const reworded = TYPO.replace('לספרייה', 'למעבדות המחקר');
  const both = gold([FIRST, reworded, LAST, TYPO]);
  async function openWithBoth() {
    const workspace = await open();
    for (const files of [gold([FIRST, reworded, LAST]), both]) {
      writeTree(files, workspace.folder);
      workspace.sync();
    }
    return workspace;
  }

  it('moves with it, and both return on an undo', async () => {
    const workspace = await openWithBoth();
    workspace.choose(TAG, 2);
    workspace.sync();
    expectInSync(workspace, gold([FIRST, LAST], [OTHER, reworded, TYPO]));
    workspace.undo();
    workspace.sync();
    expectInSync(workspace, both);
  });

  it('comes back with it after an exclusion', async () => {
    const workspace = await openWithBoth();
    workspace.exclude(TAG);
    workspace.sync();
    workspace.choose(TAG, 2);
    workspace.sync();
    expectInSync(workspace, gold([FIRST, LAST], [OTHER, reworded, TYPO]));
  });

  it("takes the expert's fix alone", async () => {
    const workspace = await openWithBoth();
    const fixed = reworded.replace('להכנס', 'להיכנס');
    fix(workspace, fixed);
    workspace.sync();
    expectInSync(workspace, gold([FIRST, fixed, LAST, TYPO]));
  });
});

it('recognizes an edit in a copy of the folder, and passes it on', async () => {
  const workspace = await open();
  const copy = join(scratchFolder(), 'returned');
  copyTree(workspace.folder, copy);
  workspace.choose(TAG, 2);
  replace({ folder: copy }, TYPO, FIXED);
  workspace.sync(copy);
  workspace.sync();
  expect(readTree(copy)).toEqual(readTree(workspace.folder));
  expectInSync(workspace, gold([FIRST, LAST], [OTHER, FIXED]));
});

it('counts an edited line in an archive of the folder for its sentence', async () => {
  const workspace = await open();
  const { warnings } = await workspace.import(
    scratchFile('returned.zip', zipOf(gold([FIRST, LAST], [OTHER, FIXED]))),
  );
  expect([workspace.stats().occurrences, workspace.view(TAG).conflicts]).toEqual([4, ['folders']]);
  expect(warnings).toEqual([expect.stringContaining('by a typo')]);
});

it('is a conflict where an excluded line comes back edited, in any place', async () => {
  const workspace = await open();
  workspace.exclude(TAG);
  workspace.sync();
  writeTree(gold([FIRST, LAST], [OTHER, FIXED]), workspace.folder);
  expect(workspace.sync().conflicts).toMatchObject([{ conflicts: ['outside-edit'] }]);
});

it('lets an edited sentence go with its import', async () => {
  const workspace = await open();
  replace(workspace, TYPO, FIXED);
  workspace.sync();
  withdraw(workspace);
  expect(workspace.stats().occurrences).toBe(0);
  workspace.sync();
  expectInSync(workspace, gold([FIRST, FIXED, LAST]));
});

describe('two copies that each see the edit', () => {
  async function twoCopies() {
    const ours = await open();
    return [ours, Object.assign(copyWorkspace(ours), { folder: ours.folder })];
  }
  function expectConvergence([ours, theirs], files) {
    mergeInto(ours, theirs);
    mergeInto(theirs, ours);
    expect(loadContents(theirs)).toEqual(loadContents(ours));
    for (const workspace of [ours, theirs]) workspace.sync();
    for (const workspace of [ours, theirs]) expectInSync(workspace, files);
  }

  it('come to one sentence', async () => {
    const copies = await twoCopies();
    copies[0].choose(TAG, 2);
    replace(copies[0], TYPO, FIXED);
    for (const workspace of copies) workspace.sync();
    expectConvergence(copies, gold([FIRST, LAST], [OTHER, FIXED]));
  });

  it('keep a later fix by one of them', async () => {
    const copies = await twoCopies();
    replace(copies[0], TYPO, FIXED);
    for (const workspace of copies) workspace.sync();
    fix(copies[0], OURS);
    expectConvergence(copies, gold([FIRST, OURS, LAST]));
  });

  it("keep the undoing of a fix that the other took for a person's", async () => {
    const copies = await twoCopies();
    fix(copies[0], FIXED);
    for (const workspace of copies) workspace.sync();
    copies[0].undo();
    expectConvergence(copies, ORIGINAL);
  });

  it('come to the later of two edits, of which each saw one', async () => {
    const copies = await twoCopies();
    replace(copies[0], TYPO, FIXED);
    copies[0].sync();
    replace(copies[0], FIXED, OURS);
    copies[1].sync();
    mergeInto(copies[0], copies[1]);
    copies[0].sync();
    expectConvergence(copies, gold([FIRST, OURS, LAST]));
  });

  it('keep a deletion that only one saw', async () => {
    const [ours, theirs] = await twoCopies();
    replace(ours, TYPO, FIXED);
    ours.sync();
    replace(ours, `${FIXED}\n`, '');
    theirs.sync();
    mergeInto(theirs, ours);
    theirs.sync();
    expect(readTree(ours.folder)).toEqual(gold([FIRST, LAST]));
  });

  it('take an outside move for no conflict once one of them has answered it', async () => {
    const [ours, theirs] = await twoCopies();
    writeTree(gold([FIRST, LAST], [OTHER, TYPO]), ours.folder);
    theirs.sync();
    theirs.exclude(TAG);
    mergeInto(ours, theirs);
    expect(ours.sync().counts).toEqual({ ...NOTHING, removed: 1 });
  });

  it("both take a deletion for a conflict with the other's decision, though one had answered and undone", async () => {
    const [ours, theirs] = await twoCopies();
    replace(ours, `${TYPO}\n`, '');
    ours.sync();
    ours.exclude(TAG);
    ours.undo();
    theirs.choose(TAG, 2);
    expect([mergeInto(theirs, ours).conflicts, mergeInto(ours, theirs).conflicts]).toEqual([1, 1]);
  });

  describe('of which one imported the folder after the edit', () => {
    async function importApart() {
      const ours = await open();
      replace(ours, TYPO, FIXED);
      const theirs = Object.assign(new Workspace(), { folder: ours.folder });
      await theirs.import(theirs.folder);
      theirs.choose(TAG, 2);
      return [ours, theirs];
    }

    it("keep that one's decision, which it can still undo", async () => {
      const copies = await importApart();
      copies[0].sync();
      expectConvergence(copies, gold([FIRST, LAST], [OTHER, FIXED]));
      const copy = new Workspace();
      await copy.import(copies[1].export(join(scratchFolder(), 'all.jsonl')).path);
      expect(copy.view(TAG)).toMatchObject({ id: copies[0].view(TAG).id, label: 2 });
      copies[1].undo();
      expectConvergence(copies, gold([FIRST, FIXED, LAST]));
    });

    it.each([0, 1])(
      'ask which text stays, where copy %i merges before either has seen both',
      async (first) => {
        const copies = await importApart();
        mergeInto(copies[first], copies[1 - first]);
        expect(copies[first].queue({ only: 'conflicted' })).toMatchObject([
          { label: 2, conflicts: ['texts'] },
        ]);
        fix(copies[first], FIXED);
        expectConvergence(copies, gold([FIRST, LAST], [OTHER, FIXED]));
      },
    );
  });
});

it('recognizes an edit that was made while the import was withdrawn', async () => {
  const workspace = await open();
  workspace.choose(TAG, 2);
  withdraw(workspace);
  replace(workspace, TYPO, FIXED);
  workspace.sync();
  expect([textOf(workspace), workspace.view(TAG).label, workspace.stats().occurrences]).toEqual([
    FIXED,
    2,
    4,
  ]);
});
