// A colleague edits the text of a gold line.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { rewrite } from '../../src-main/review/acts.ts';
import { historyOf } from '../../src-main/review/history.ts';
import { zipOf } from '../formats/support.ts';
import { ALLOWED, ALLOWED_FILE, Desk, EXPERT, POSSIBLE, POSSIBLE_FILE } from '../support/workspace.ts';
import { readTree, scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { contentsOf, copyOf, mergeInto, problemsIn, withdraw } from '../replication/support.ts';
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

const open = () => Desk.withGold(ORIGINAL);
const textOf = (desk) => formatMarked(desk.view(TAG).sentence);
const fix = (desk, sentence) => rewrite(desk.corpus, EXPERT, desk.view(TAG).id, sentence);
function replace({ folder }, old, now) {
  const edited = Object.entries(readTree(folder)).map(([name, lines]) => [name, lines.replace(old, now)]);
  writeTree(Object.fromEntries(edited), folder);
}
function expectSettled(desk, files) {
  expect(readTree(desk.folder)).toEqual(files);
  expect(desk.progress()).toMatchObject({ unsynced: 0, conflicts: 0, occurrences: 4 });
  expect([desk.sync().counts, problemsIn(desk.corpus.path)]).toEqual([NOTHING, []]);
}

describe.each([
  ['synced', (desk) => desk.sync()],
  ['imported again', (desk) => (desk.import(desk.folder), desk.sync())],
])('a fixed typo, when the folder is %s,', (_, read) => {
  it('keeps the id and the votes, and is in the history', () => {
    const desk = open();
    const { id, votes } = desk.view(TAG);
    replace(desk, TYPO, FIXED);
    read(desk);
    expect([desk.view(TAG), textOf(desk)]).toMatchObject([{ id, votes }, FIXED]);
    expect(historyOf(desk.corpus, { id, offset: 0, limit: 9 })).toMatchObject([{ who: 'gold' }]);
    expectSettled(desk, gold([FIRST, FIXED, LAST]));
  });

  it.each([true, false])('keeps a correction (synced first: %s), which can still be undone', (isSynced) => {
    const desk = open();
    desk.choose(TAG, 2);
    if (isSynced) desk.sync();
    replace(desk, TYPO, FIXED);
    read(desk);
    expectSettled(desk, gold([FIRST, LAST], [OTHER, FIXED]));
    desk.undo();
    desk.sync();
    expectSettled(desk, gold([FIRST, FIXED, LAST]));
  });

  it('keeps an exclusion', () => {
    const desk = open();
    desk.exclude(TAG);
    replace(desk, TYPO, FIXED);
    read(desk);
    expectSettled(desk, gold([FIRST, LAST]));
    desk.undo();
    desk.sync();
    expectSettled(desk, gold([FIRST, FIXED, LAST]));
  });

  it.each([
    ['excluded', (desk) => desk.exclude(TAG), [OTHER]],
    ['moved', (desk) => desk.choose(TAG, 2), [OTHER, TYPO]],
  ])('is a conflict where it brings back a line that Magiah %s', (_, decide, possible) => {
    const desk = open();
    decide(desk);
    desk.sync();
    writeTree(gold([FIRST, FIXED, LAST], possible), desk.folder);
    expect(read(desk).conflicts).toMatchObject([{ conflicts: ['outside-edit'] }]);
    desk.choose(TAG, 2);
    desk.sync();
    expectSettled(desk, gold([FIRST, LAST], [OTHER, FIXED]));
  });

  it('may move to another file too', () => {
    const desk = open();
    writeTree(gold([FIRST, LAST], [FIXED, OTHER]), desk.folder);
    read(desk);
    expect(desk.view(TAG).label).toBe(2);
    expectSettled(desk, gold([FIRST, LAST], [FIXED, OTHER]));
  });

  it.each([OURS, FIXED])("is in conflict with the expert's own, until one is kept: %s", (kept) => {
    const desk = open();
    fix(desk, OURS);
    replace(desk, TYPO, FIXED);
    read(desk);
    const [{ conflicts, rivalTexts }] = desk.queue();
    expect([conflicts, rivalTexts.map(({ who, sentence }) => [who, formatMarked(sentence)])]).toEqual([
      ['texts'],
      [
        ['expert', OURS],
        ['gold', FIXED],
      ],
    ]);
    desk.choose(TAG, 2);
    desk.sync();
    expect(readTree(desk.folder)).toEqual(gold([FIRST, LAST], [OTHER, FIXED]));
    fix(desk, kept);
    desk.sync();
    expectSettled(desk, gold([FIRST, LAST], [OTHER, kept]));
  });

  it('may be edited again, and taken back', () => {
    const desk = open();
    for (const sentence of [FIXED, OURS, TYPO, FIXED, TYPO]) {
      writeTree(gold([FIRST, sentence, LAST]), desk.folder);
      read(desk);
      expect(textOf(desk)).toBe(sentence);
      expectSettled(desk, gold([FIRST, sentence, LAST]));
    }
  });
});

describe("the expert's own fix", () => {
  it('is no conflict with the same fix, nor with an edit of the synced text', () => {
    const desk = open();
    fix(desk, FIXED);
    replace(desk, TYPO, FIXED);
    expect(desk.sync().counts).toEqual(NOTHING);
    fix(desk, OURS);
    desk.sync();
    replace(desk, OURS, `${OURS}..`);
    expect(desk.sync().counts).toEqual({ ...NOTHING, outsideEdits: 1 });
    expectSettled(desk, gold([FIRST, `${OURS}..`, LAST]));
  });

  it('stays a rival through a second outside edit, and gives way when it is undone', () => {
    const desk = open();
    fix(desk, OURS);
    for (const sentence of [FIXED, `${FIXED}..`]) {
      writeTree(gold([FIRST, sentence, LAST]), desk.folder);
      const [{ rivalTexts }] = desk.sync().conflicts;
      expect(rivalTexts.map((rival) => formatMarked(rival.sentence))).toEqual([OURS, sentence]);
    }
    desk.undo();
    expectSettled(desk, gold([FIRST, `${FIXED}..`, LAST]));
  });

  it.each([
    [OURS, 'Rewrote “להיכנס לספרייה” as “להכנס לספריה”'],
    [FIXED, 'Kept one of two texts'],
  ])('is a rival again when keeping %s is undone', (kept, description) => {
    const desk = open();
    fix(desk, OURS);
    replace(desk, TYPO, FIXED);
    desk.sync();
    fix(desk, kept);
    expect(desk.undo().act.replaceAll(/[\u2068\u2069]/g, '')).toBe(description);
    expect(desk.view(TAG).rivalTexts.map(({ sentence }) => formatMarked(sentence))).toEqual([OURS, FIXED]);
    expect(desk.sync().counts).toEqual({ ...NOTHING, conflicts: 1 });
    expect(readTree(desk.folder)).toEqual(gold([FIRST, FIXED, LAST]));
  });

  it('is not written over points that a colleague has added', () => {
    const desk = open();
    const point = (sentence) => sentence.replace('אמרו', 'אָמְרוּ');
    fix(desk, FIXED);
    replace(desk, TYPO, point(TYPO));
    expect(desk.sync().conflicts).toMatchObject([{ conflicts: ['texts'] }]);
    fix(desk, FIXED);
    desk.sync();
    replace(desk, FIXED, point(FIXED));
    desk.choose(TAG, 2);
    desk.sync();
    expectSettled(desk, gold([FIRST, LAST], [OTHER, point(FIXED)]));
  });

  it('wins when the colleague takes it over', () => {
    const desk = open();
    fix(desk, OURS);
    replace(desk, TYPO, FIXED);
    desk.sync();
    replace(desk, FIXED, OURS);
    desk.sync();
    expectSettled(desk, gold([FIRST, OURS, LAST]));
  });
});

it('previews the edit with both texts, and refuses a plan whose text has changed', () => {
  const desk = open();
  writeTree(gold([FIRST, LAST], [OTHER, FIXED]), desk.folder);
  const { outsideEdits, digest } = desk.preview();
  expect(outsideEdits).toMatchObject([{ from: [ALLOWED], to: [POSSIBLE] }]);
  expect([outsideEdits[0].was, outsideEdits[0].sentence].map(formatMarked)).toEqual([TYPO, FIXED]);
  replace(desk, FIXED, OURS);
  expect(() => desk.sync(desk.folder, digest)).toThrow(/changed since the preview/);
});

it('points the target of an edited line anew', () => {
  const pointed = (sentence, form) => sentence.replace('‡אפשר‡', `‡${form}‡`);
  const desk = Desk.withGold(gold([pointed(TYPO, ALLOWED)], [pointed(OTHER, POSSIBLE)]));
  desk.choose(TAG, 2);
  replace(desk, 'להכנס', 'להיכנס');
  desk.sync();
  expect(readTree(desk.folder)).toEqual(gold([], [pointed(OTHER, POSSIBLE), pointed(FIXED, POSSIBLE)]));
});

it('takes no new sentence for the one that was deleted in its place', () => {
  const desk = open();
  desk.exclude(TAG);
  const added = 'הפסק הדין ‡אפשר‡ לחברה להמשיך בבנייה כמתוכנן.';
  replace(desk, TYPO, added);
  desk.sync();
  expect([readTree(desk.folder), textOf(desk)]).toEqual([gold([FIRST, added, LAST]), TYPO]);
});

it('asks before an old decision removes a line that may be another sentence', () => {
  const desk = open();
  desk.exclude(TAG);
  const reworded = TYPO.replace('לספרייה', 'למעבדות המחקר');
  replace(desk, TYPO, reworded);
  expect(desk.sync().conflicts).toMatchObject([{ conflicts: ['outside-edit'] }]);
  expect(readTree(desk.folder)).toEqual(gold([FIRST, reworded, LAST]));
});

describe('a reworded line, once the first wording is back beside it,', () => {
  const reworded = TYPO.replace('לספרייה', 'למעבדות המחקר');
  const both = gold([FIRST, reworded, LAST, TYPO]);
  function openWithBoth() {
    const desk = open();
    for (const files of [gold([FIRST, reworded, LAST]), both]) {
      writeTree(files, desk.folder);
      desk.sync();
    }
    return desk;
  }

  it('moves with it, and both return on an undo', () => {
    const desk = openWithBoth();
    desk.choose(TAG, 2);
    desk.sync();
    expectSettled(desk, gold([FIRST, LAST], [OTHER, reworded, TYPO]));
    desk.undo();
    desk.sync();
    expectSettled(desk, both);
  });

  it('comes back with it after an exclusion', () => {
    const desk = openWithBoth();
    desk.exclude(TAG);
    desk.sync();
    desk.choose(TAG, 2);
    desk.sync();
    expectSettled(desk, gold([FIRST, LAST], [OTHER, reworded, TYPO]));
  });

  it("takes the expert's fix alone", () => {
    const desk = openWithBoth();
    const fixed = reworded.replace('להכנס', 'להיכנס');
    fix(desk, fixed);
    desk.sync();
    expectSettled(desk, gold([FIRST, fixed, LAST, TYPO]));
  });
});

it('recognizes an edit in a copy of the folder, and passes it on', () => {
  const desk = open();
  const copy = join(scratchFolder(), 'returned');
  copyTree(desk.folder, copy);
  desk.choose(TAG, 2);
  replace({ folder: copy }, TYPO, FIXED);
  desk.sync(copy);
  desk.sync();
  expect(readTree(copy)).toEqual(readTree(desk.folder));
  expectSettled(desk, gold([FIRST, LAST], [OTHER, FIXED]));
});

it('counts an edited line in an archive of the folder for its sentence', () => {
  const desk = open();
  const { warnings } = desk.import(scratchFile('returned.zip', zipOf(gold([FIRST, LAST], [OTHER, FIXED]))));
  expect([desk.stats().occurrences, desk.view(TAG).conflicts]).toEqual([4, ['folders']]);
  expect(warnings).toEqual([expect.stringContaining('by a typo')]);
});

it('is a conflict where an excluded line comes back edited, in any place', () => {
  const desk = open();
  desk.exclude(TAG);
  desk.sync();
  writeTree(gold([FIRST, LAST], [OTHER, FIXED]), desk.folder);
  expect(desk.sync().conflicts).toMatchObject([{ conflicts: ['outside-edit'] }]);
});

it('lets an edited sentence go with its import', () => {
  const desk = open();
  replace(desk, TYPO, FIXED);
  desk.sync();
  withdraw(desk);
  expect(desk.stats().occurrences).toBe(0);
  desk.sync();
  expectSettled(desk, gold([FIRST, FIXED, LAST]));
});

describe('two copies that each see the edit', () => {
  function twoCopies() {
    const ours = open();
    return [ours, Object.assign(copyOf(ours), { folder: ours.folder })];
  }
  function expectConvergence([ours, theirs], files) {
    mergeInto(ours, theirs);
    mergeInto(theirs, ours);
    expect(contentsOf(theirs)).toEqual(contentsOf(ours));
    for (const desk of [ours, theirs]) desk.sync();
    for (const desk of [ours, theirs]) expectSettled(desk, files);
  }

  it('come to one sentence', () => {
    const copies = twoCopies();
    copies[0].choose(TAG, 2);
    replace(copies[0], TYPO, FIXED);
    for (const desk of copies) desk.sync();
    expectConvergence(copies, gold([FIRST, LAST], [OTHER, FIXED]));
  });

  it('keep a later fix by one of them', () => {
    const copies = twoCopies();
    replace(copies[0], TYPO, FIXED);
    for (const desk of copies) desk.sync();
    fix(copies[0], OURS);
    expectConvergence(copies, gold([FIRST, OURS, LAST]));
  });

  it("keep the undoing of a fix that the other took for a person's", () => {
    const copies = twoCopies();
    fix(copies[0], FIXED);
    for (const desk of copies) desk.sync();
    copies[0].undo();
    expectConvergence(copies, ORIGINAL);
  });

  it('come to the later of two edits, of which each saw one', () => {
    const copies = twoCopies();
    replace(copies[0], TYPO, FIXED);
    copies[0].sync();
    replace(copies[0], FIXED, OURS);
    copies[1].sync();
    mergeInto(copies[0], copies[1]);
    copies[0].sync();
    expectConvergence(copies, gold([FIRST, OURS, LAST]));
  });

  it('keep a deletion that only one saw', () => {
    const [ours, theirs] = twoCopies();
    replace(ours, TYPO, FIXED);
    ours.sync();
    replace(ours, `${FIXED}\n`, '');
    theirs.sync();
    mergeInto(theirs, ours);
    theirs.sync();
    expect(readTree(ours.folder)).toEqual(gold([FIRST, LAST]));
  });

  it('take an outside move for no conflict once one of them has answered it', () => {
    const [ours, theirs] = twoCopies();
    writeTree(gold([FIRST, LAST], [OTHER, TYPO]), ours.folder);
    theirs.sync();
    theirs.exclude(TAG);
    mergeInto(ours, theirs);
    expect(ours.sync().counts).toEqual({ ...NOTHING, removed: 1 });
  });

  it("both take a deletion for a conflict with the other's decision, though one had answered and undone", () => {
    const [ours, theirs] = twoCopies();
    replace(ours, `${TYPO}\n`, '');
    ours.sync();
    ours.exclude(TAG);
    ours.undo();
    theirs.choose(TAG, 2);
    expect([mergeInto(theirs, ours).conflicts, mergeInto(ours, theirs).conflicts]).toEqual([1, 1]);
  });

  describe('of which one imported the folder after the edit', () => {
    function importApart() {
      const ours = open();
      replace(ours, TYPO, FIXED);
      const theirs = Object.assign(new Desk(), { folder: ours.folder });
      theirs.import(theirs.folder);
      theirs.choose(TAG, 2);
      return [ours, theirs];
    }

    it("keep that one's decision, which it can still undo", () => {
      const copies = importApart();
      copies[0].sync();
      expectConvergence(copies, gold([FIRST, LAST], [OTHER, FIXED]));
      const copy = new Desk();
      copy.import(copies[1].export(join(scratchFolder(), 'all.jsonl')).path);
      expect(copy.view(TAG)).toMatchObject({ id: copies[0].view(TAG).id, label: 2 });
      copies[1].undo();
      expectConvergence(copies, gold([FIRST, FIXED, LAST]));
    });

    it.each([0, 1])('ask which text stays, where copy %i merges before either has seen both', (first) => {
      const copies = importApart();
      mergeInto(copies[first], copies[1 - first]);
      expect(copies[first].queue({ only: 'conflicted' })).toMatchObject([{ label: 2, conflicts: ['texts'] }]);
      fix(copies[first], FIXED);
      expectConvergence(copies, gold([FIRST, LAST], [OTHER, FIXED]));
    });
  });
});

it('recognizes an edit that was made while the import was withdrawn', () => {
  const desk = open();
  desk.choose(TAG, 2);
  withdraw(desk);
  replace(desk, TYPO, FIXED);
  desk.sync();
  expect([textOf(desk), desk.view(TAG).label, desk.stats().occurrences]).toEqual([FIXED, 2, 4]);
});
