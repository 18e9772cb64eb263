import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { joinLines, splitLines } from '../../src-main/formats/gold-files/file.ts';
import { forgetFolder } from '../../src-main/gold/sync/sync.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { decide, rewrite } from '../../src-main/review/decisions.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { listProblems } from '../replication/support.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import {
  ALLOWED_FILE,
  Workspace,
  EXPERT,
  GOLD,
  line,
  lines,
  POSSIBLE_FILE,
  quietly,
} from '../support/workspace.ts';

// Each hook runs once, just before or just after the write that it names.
const disk = vi.hoisted(() => ({ moment: 0, hooks: new Map() }));
vi.mock('../../src-main/formats/replace-file.ts', async (original) => {
  const { replaceFile, ...rest } = await original();
  const tick = () => disk.hooks.get(disk.moment++)?.();
  return {
    ...rest,
    replaceFile: (...args) => {
      tick();
      replaceFile(...args);
      tick();
    },
  };
});
const at = (moment, hook) => Object.assign(disk, { moment: 0, hooks: new Map([[moment, hook]]) });
const crash = () => {
  throw new Error('crash');
};
beforeEach(() => void at(-1));

const FILES = ['ספר/סֵפֶר.txt', 'ספר/סַפָּר.txt', 'ספר/סָפַר.txt'].map((name) => name.normalize());
const TAGS = ['t0', 't1', 't2', 't3', 't4', 't5'];
const tag = fc.constantFrom(...TAGS);
const digit = fc.integer({ min: 1, max: 3 });

/** Folders with blank lines, doubled lines, CRLF and no final newline. */
const folder = fc
  .record({
    homes: fc.array(digit, { minLength: 6, maxLength: 6 }),
    extras: fc.array(fc.constantFrom('', '', 'blank', 'twice'), { minLength: 6, maxLength: 6 }),
    ending: fc.constantFrom('\n', '\r\n'),
    isCut: fc.boolean(),
  })
  .map(({ homes, extras, ending, isCut }) => {
    const fileOf = (home) => {
      const own = TAGS.flatMap((name, n) =>
        homes[n] === home
          ? [line(name, 'ספר'), ...{ '': [], blank: [''], twice: [line(name, 'ספר')] }[extras[n]]]
          : [],
      );
      return own.join(ending) + (isCut || own.length === 0 ? '' : ending);
    };
    return Object.fromEntries(FILES.map((name, n) => [name, fileOf(n + 1)]));
  });

const step = fc.oneof(
  { arbitrary: fc.tuple(fc.constant('choose'), tag, digit), weight: 3 },
  fc.tuple(fc.constant('exclude'), tag),
  fc.constant(['undo']),
  { arbitrary: fc.constant(['sync']), weight: 2 },
  fc.tuple(fc.constant('crash'), fc.nat(5)),
);

const filesWith = (tree, name) => FILES.filter((file) => tree[file]?.includes(` ${name} `));

it('splits and joins lines without losing a character', async () => {
  const text = fc.string({ unit: fc.constantFrom('א', '\r', '\n', '\u2028', ' ') });
  await fc.assert(fc.property(text, (sample) => joinLines(splitLines(sample)) === sample));
  expect(splitLines('א\u2028ב\r\nג')).toEqual([
    { text: 'א\u2028ב', ending: '\r\n' },
    { text: 'ג', ending: '' },
  ]);
});

it('follows the labels through decisions and crashes, and restores every byte once all is undone', async () => {
  await fc.assert(
    fc.asyncProperty(
      folder,
      fc.boolean(),
      fc.array(step, { maxLength: 14, size: 'max' }),
      async (files, isCreated, steps) => {
        const workspace = await Workspace.withGold(files);
        if (isCreated) {
          forgetFolder(workspace.corpus, workspace.folder, quietly);
          workspace.sync((workspace.folder = scratchFolder()));
        }
        const original = readTree(workspace.folder);
        const syncAndCheck = () => {
          expect(workspace.sync().counts).toMatchObject({ outsideEdits: 0, conflicts: 0 });
          for (const name of TAGS) {
            const { label } = workspace.view(name);
            expect(filesWith(readTree(workspace.folder), name)).toEqual(label ? [FILES[label - 1]] : []);
          }
          expect(workspace.progress().unsynced).toBe(0);
        };
        const syncAndCrash = (moment) => {
          const before = readTree(workspace.folder);
          at(moment, crash);
          try {
            workspace.sync();
          } catch (error) {
            expect(error.message).toBe('crash');
          }
          at(-1);
          workspace.restart();
          for (const name of TAGS.filter(
            (kept) => workspace.view(kept).label && filesWith(before, kept).length > 0,
          )) {
            expect(filesWith(readTree(workspace.folder), name)).not.toEqual([]);
          }
        };

        for (const [name, ...args] of steps) {
          if (name === 'sync') syncAndCheck();
          else if (name === 'crash') syncAndCrash(...args);
          else workspace[name](...args);
        }
        syncAndCheck();
        while (workspace.undo());
        syncAndCheck();
        expect(readTree(workspace.folder)).toEqual(original);
      },
    ),
    { numRuns: 40 },
  );
});

it('never overwrites an outside edit on its own, and is in sync after one sync', async () => {
  const edit = fc.tuple(fc.constant('edit'), tag, fc.subarray([1, 2, 3], { maxLength: 2 }));
  const calm = step.filter(([name]) => name !== 'crash' && name !== 'undo');
  await fc.assert(
    fc.asyncProperty(
      folder,
      fc.array(fc.oneof(edit, calm), { maxLength: 14, size: 'max' }),
      async (original, steps) => {
        const workspace = await Workspace.withGold(original);
        let synced = original;
        for (const [name, ...args] of [...steps, ['sync']]) {
          const tree = readTree(workspace.folder);
          if (name === 'edit') {
            const [edited, digits] = args;
            const without = (file) =>
              joinLines(splitLines(tree[file]).filter(({ text }) => !text.includes(` ${edited} `)));
            writeTree(
              Object.fromEntries(
                FILES.map((file, n) => [
                  file,
                  (digits.includes(n + 1) ? `${line(edited, 'ספר')}\n` : '') + without(file),
                ]),
              ),
              workspace.folder,
            );
          } else if (name === 'sync') {
            workspace.sync();
            for (const edited of TAGS.filter(
              (each) => String(filesWith(tree, each)) !== String(filesWith(synced, each)),
            )) {
              expect(filesWith(readTree(workspace.folder), edited)).toEqual(filesWith(tree, edited));
            }
            synced = readTree(workspace.folder);
            expect(workspace.preview().counts).toMatchObject({
              moved: 0,
              added: 0,
              removed: 0,
              outsideEdits: 0,
            });
          } else workspace[name](...args);
        }
      },
    ),
    { numRuns: 25 },
  );
});

it('keeps each sentence in gold once, with its id and its decision, through edits of its text on both sides', async () => {
  const SENTENCES = [
    'אתמול קראתי ‡ספר‡ ארוך על תולדות הדפוס באיטליה',
    'בפינת הרחוב עובד ‡ספר‡ ותיק שמכיר את כולם',
    'הילד ‡ספר‡ עד מאה ויצא לחפש את חבריו',
  ];
  const which = fc.nat(2);
  const ending = fc.constantFrom('', '.', '!', '?');
  const act = fc.oneof(
    {
      arbitrary: fc.tuple(fc.constant('editOutside'), which, ending, fc.option(digit, { freq: 2 })),
      weight: 3,
    },
    { arbitrary: fc.tuple(fc.constant('fix'), which, ending), weight: 2 },
    { arbitrary: fc.tuple(fc.constant('choose'), which, digit), weight: 2 },
    { arbitrary: fc.constantFrom(['sync'], ['sync'], ['import'], ['undo']), weight: 5 },
    fc.tuple(fc.constant('crash'), fc.nat(5)),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(act, { maxLength: 16, size: 'max' }), async (acts) => {
      const workspace = await Workspace.withGold(
        Object.fromEntries(FILES.map((file, n) => [file, `${SENTENCES[n]}\n`])),
      );
      const ids = workspace.views().map(({ id }) => id);
      const viewOf = (n) =>
        workspace.views().find(({ sentence }) => formatMarked(sentence).startsWith(SENTENCES[n]));
      const linesOf = (n) =>
        Object.entries(readTree(workspace.folder)).flatMap(([file, text]) =>
          text.split('\n').flatMap((own) => (own.startsWith(SENTENCES[n]) ? [[file, own]] : [])),
        );
      /** The outside edits to a text that the sentence never had, which no sync may overwrite unasked. */
      const [unread, known] = [new Map(), new Set(SENTENCES)];
      const expectRead = () => {
        for (const [n, text] of unread) {
          const { sentence, rivalTexts } = viewOf(n);
          expect([sentence, ...rivalTexts.map((rival) => rival.sentence)].map(formatMarked)).toContain(text);
          expect(linesOf(n).map(([, own]) => own)).toContain(text);
        }
        unread.clear();
      };
      const perform = {
        editOutside(n, end, to) {
          const [[from]] = linesOf(n);
          const [tree, text] = [readTree(workspace.folder), SENTENCES[n] + end];
          const textOf = (file) =>
            tree[file].replaceAll(new RegExp(`${SENTENCES[n]}.*\n`, 'g'), '') +
            (file === (FILES[to - 1] ?? from) ? `${text}\n` : '');
          writeTree(Object.fromEntries(FILES.map((file) => [file, textOf(file)])), workspace.folder);
          unread.delete(n);
          if (!known.has(text)) unread.set(n, text);
          known.add(text);
        },
        fix(n, end) {
          rewrite(workspace.corpus, EXPERT, viewOf(n).id, SENTENCES[n] + end);
          if (unread.get(n) === SENTENCES[n] + end) unread.delete(n);
          known.add(SENTENCES[n] + end);
        },
        choose: (n, reading) => decide(workspace.corpus, EXPERT, [viewOf(n).id], { kind: 'choose', reading }),
        undo: () => workspace.undo(),
        import: async () => (await workspace.import(workspace.folder), expectRead()),
        crash(moment) {
          at(moment, crash);
          try {
            workspace.sync();
          } catch (error) {
            expect(error.message).toBe('crash');
          }
          at(-1);
          expectRead();
        },
        sync() {
          workspace.sync();
          expectRead();
          for (const n of SENTENCES.keys()) {
            const { label, sentence, conflicts } = viewOf(n);
            if (conflicts.length === 0)
              expect(linesOf(n)).toEqual([[FILES[label - 1], formatMarked(sentence)]]);
            else expect(linesOf(n)).not.toEqual([]);
          }
          expect(workspace.preview().counts).toMatchObject({
            moved: 0,
            added: 0,
            rewritten: 0,
            outsideEdits: 0,
          });
          expect(workspace.progress().unsynced).toBe(0);
        },
      };
      for (const [name, ...args] of [...acts, ['sync']]) {
        await perform[name](...args);
        expect(workspace.views().map(({ id }) => id)).toEqual(ids);
      }
      expect(listProblems(workspace.corpus.path)).toEqual([]);
    }),
    { numRuns: Number(process.env.MAGIAH_MODEL_RUNS ?? 30) },
  );
});

it('keeps a line that is added to a file in mid-sync', async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a2', 2);
  at(2, () => appendFileSync(join(workspace.folder, ALLOWED_FILE), lines('late')));
  expect(() => workspace.sync()).toThrow(/changed during the sync/);
  expect(workspace.sync().counts).toMatchObject({ moved: 1, outsideEdits: 1, conflicts: 0 });
  expect(readTree(workspace.folder)).toEqual({
    [ALLOWED_FILE]: lines('a1', 'a3', 'late'),
    [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a2'),
  });
});

it('loses no decision when the folder is removed in mid-sync', async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a2', 2);
  at(0, () => removeTree(workspace.folder));
  expect(() => workspace.sync()).toThrow(/gold folder .* has gone/);
  expect(existsSync(workspace.folder)).toBe(false);
  writeTree(GOLD, workspace.folder);
  expect(workspace.sync().counts).toMatchObject({ moved: 1, outsideEdits: 0 });
});
