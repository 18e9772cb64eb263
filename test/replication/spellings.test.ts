import { unlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerAudit, startAudit, unblindAudit } from '../../src-main/evaluation/audit/audit.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { listImports } from '../../src-main/replication/withdraw-import.ts';
import { editAnalysis, editTraits, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { UserError } from '../../src-main/util/errors.ts';
import { inWindow, recoverInto } from '../durability/support.ts';
import { magiah } from '../e2e/support/app.ts';
import { readTree, scratchFolder } from '../support/files.ts';
import { formsOf, labelOf, nfc, runSql, sheetOf } from '../support/spellings.ts';
import { EXPERT, line, quietly, Workspace } from '../support/workspace.ts';
import { copyWorkspace, listProblems, loadContents, mergeInto, withdraw } from './support.ts';

const WORD = 'חודש';
const [MONTH, PLENE, METEG, RENEWED, NO_DAGESH] = nfc('חֹדֶשׁ', 'חוֹדֶשׁ', 'חֹ\u05BDדֶשׁ', 'חֻדַּשׁ', 'חֻדַשׁ');

async function corpusOf(...rows) {
  const workspace = new Workspace();
  await workspace.import(sheetOf(WORD, rows));
  return workspace;
}

const respell = ({ corpus }, digit, pointed) =>
  editAnalysis(corpus, EXPERT, WORD, digit, { pointed, gloss: null, naturalShare: null });

/** An earlier version named an analysis as it was typed. */
const nameAsTyped = ({ corpus }, digit, form) =>
  runSql(corpus.path, 'UPDATE analysis SET pointed = ?, born_as = ? WHERE digit = ?', form, form, digit);

async function mergeJsonl(workspace, other) {
  const { path } = await other.export(join(scratchFolder(), 'copy.jsonl'));
  return mergeCopy(workspace.corpus, path, quietly);
}

/** Merges each into the other, expects them to agree and a second merge to change nothing, and returns the warnings. */
async function exchange(a, b, merge = mergeInto) {
  const before = copyWorkspace(a);
  const warnings = [(await merge(a, b)).warnings, (await merge(b, before)).warnings];
  const contents = loadContents(a);
  expect(loadContents(b)).toEqual(contents);
  expect(await merge(a, before)).toMatchObject({ analyses: 0, votes: 0, logEntries: 0, warnings: [] });
  expect(await merge(a, b)).toMatchObject({ analyses: 0, votes: 0, logEntries: 0, warnings: [] });
  expect(loadContents(a)).toEqual(contents);
  expect([a, b].flatMap(({ corpus }) => listProblems(corpus.path))).toEqual([]);
  return warnings.map((some) => some.join());
}

describe.each([mergeInto, mergeJsonl])('copies that spell one word differently', (merge) => {
  it.each([PLENE, METEG])('have one analysis, and keep their labels', async (form) => {
    const [a, b] = [await corpusOf(['s', 'Noa', MONTH]), await corpusOf(['s', 'Avi', PLENE])];
    nameAsTyped(b, 1, form);
    await exchange(a, b, merge);
    expect([formsOf(b, WORD), labelOf(b, 's')]).toEqual([[MONTH], MONTH]);
  });

  it('have one analysis where one of them respelled another word to it', async () => {
    const [a, b] = [await corpusOf(['s', 'Noa', RENEWED]), await corpusOf(['s', 'Avi', MONTH])];
    const unmerged = copyWorkspace(b);
    respell(a, 1, PLENE);
    await exchange(a, b, merge);
    await merge(a, unmerged);
    expect([formsOf(a, WORD), labelOf(a, 's')]).toEqual([[PLENE], PLENE]);
  });

  it('keep apart what may be two words, and say how to merge them', async () => {
    const [a, b] = [await corpusOf(['s', 'Noa', RENEWED]), await corpusOf(['s', 'Avi', NO_DAGESH])];
    expect(await exchange(a, b, merge)).toEqual(Array(2).fill(expect.stringMatching(/merge them on the/)));
    expect(labelOf(a, 's')).toBeNull();
    mergeAnalysis(a.corpus, EXPERT, WORD, 2, 1);
    await merge(b, a);
    expect(labelOf(b, 's')).toBe(RENEWED);
  });

  it('lose nothing of a corpus that holds both spellings as two analyses', async () => {
    const [a, b] = [
      await corpusOf(['s', 'Noa', MONTH], ['t', 'Noa', RENEWED]),
      await corpusOf(['s', 'Avi', MONTH]),
    ];
    nameAsTyped(a, 2, PLENE);
    await exchange(a, b, merge);
    await b.import(sheetOf(WORD, [['u', 'Gil', PLENE]]));
    expect([...'stu'].map((tag) => labelOf(b, tag))).toEqual([MONTH, PLENE, PLENE]);
  });

  it("join two files' glosses of one form only once an expert has edited one, and are both told", async () => {
    const [a, b] = [
      await corpusOf(['s', 'Noa', `${MONTH} — month`]),
      await corpusOf(['s', 'Avi', `${PLENE} — new moon`]),
    ];
    editTraits(a.corpus, EXPERT, WORD, new Map([[1, { lemmas: [WORD] }]]));
    await expect(async () => merge(a, b)).rejects.toThrow(
      /"month" here and "new moon" in the other copy\. If that/,
    );
    editAnalysis(a.corpus, EXPERT, WORD, 1, { pointed: MONTH, gloss: 'a month', naturalShare: null });
    expect(await exchange(a, b, merge)).toEqual(
      Array(2).fill(expect.stringMatching(/taken for one analysis/)),
    );
  });

  it('keep two meanings of one form apart once the refusal is followed', async () => {
    const sheet = sheetOf(WORD, [['s', 'Noa', `${MONTH} — lunation`]]);
    const [a, b] = [new Workspace(), await corpusOf(['t', 'Avi', `${MONTH} — month`])];
    await a.import(sheet);
    const [label, meaning] = [`${MONTH} — lunation`, `${WORD}_lunation`];
    await expect(async () => merge(a, b)).rejects.toThrow(`--label "${WORD}::${label}=${meaning}"`);
    withdraw(a);
    await a.import(sheet, { labels: [{ homograph: WORD, label, meaning }] });
    expect((await exchange(a, b, merge)).join()).not.toMatch(/taken for one/);
    expect([labelOf(b, 's'), labelOf(b, 't')]).toEqual([meaning, MONTH]);
    expect(a.corpus.inventory.listAnalyses(WORD).map(({ gloss }) => gloss)).toEqual(['month', 'lunation']);
  });
});

it('leaves a gold folder as it is when a merge respells its analysis', async () => {
  const files = { [`${WORD}/${PLENE}.txt`]: `${line('s', WORD)}\n` };
  const workspace = await Workspace.withGold(files);
  mergeInto(workspace, await corpusOf(['s', 'Avi', MONTH]));
  expect(workspace.sync()).toMatchObject({ outsideEdits: [], missingFiles: [], changedFiles: [] });
  expect([formsOf(workspace, WORD), readTree(workspace.folder)]).toEqual([[MONTH], files]);
});

it('keeps a joined analysis until the imports of both copies are withdrawn', async () => {
  const workspace = await corpusOf(['s', 'Noa', MONTH]);
  mergeInto(workspace, await corpusOf(['s', 'Avi', PLENE]));
  const left = listImports(workspace.corpus).map(({ id }) => {
    withdraw(workspace, id);
    return formsOf(workspace, WORD);
  });
  expect(left).toEqual([[MONTH], []]);
});

it("gives a withdrawn import's analysis the gloss of the file that brings it back", async () => {
  const workspace = await corpusOf(['s', 'Noa', `${MONTH} — lunation`]);
  withdraw(workspace);
  await workspace.import(sheetOf(WORD, [['t', 'Avi', `${MONTH} — month`]]));
  expect(workspace.corpus.inventory.listAnalyses(WORD)).toMatchObject([{ gloss: 'month' }]);
});

it('knows an audit again after a merge has respelled its answers', async () => {
  const ours = await corpusOf(['s', 'Noa', PLENE]);
  const id = startAudit(ours.corpus, { who: 'expert', size: 1, seed: '1' });
  answerAudit(ours.corpus, id, 0, 1);
  unblindAudit(ours.corpus, id);
  const [before, other] = [copyWorkspace(ours), await corpusOf(['s', 'Avi', MONTH])];
  mergeInto(ours, other);
  expect([mergeInto(ours, before).audits, mergeInto(other, before).audits]).toEqual([0, 1]);
  expect([ours, other].map(({ corpus }) => corpus.audits.list().length)).toEqual([1, 1]);
});

it('recovers a decision into a corpus that was rebuilt with another spelling', async () => {
  const lost = await corpusOf(['s', 'Noa', PLENE]);
  const [{ path }, { id }] = [lost.corpus, lost.view('s')];
  lost.dispose();
  await inWindow(path, (api) => api.call('review.confirm', { ids: [id] }));
  unlinkSync(path);
  await magiah('import', path, sheetOf(WORD, [['s', 'Avi', MONTH]]));
  await recoverInto(path);
  const rebuilt = new Workspace(path);
  expect([formsOf(rebuilt, WORD), rebuilt.view('s').decisions.length]).toEqual([[MONTH], 1]);
});

it('converges for three copies, whatever they spell, edit and merge in between', async () => {
  const FORMS = [MONTH, PLENE, RENEWED, NO_DAGESH, ...nfc('חוּדַּשׁ', 'חוֹדֵשׁ', 'חֹדֵשׁ')];
  const [copy, form] = [fc.nat(2), fc.constantFrom(...FORMS)];
  const step = fc.record({
    kind: fc.constantFrom('import', 'merge', 'merge', 'jsonl', 'respell', 'join', 'withdraw', 'undo'),
    at: copy,
    from: copy,
    form,
  });
  async function converges(forms, steps) {
    const copies = [];
    for (const [n, label] of forms.entries()) copies.push(await corpusOf(['s', `T${n}`, label]));
    for (const [n, { kind, at, from, form }] of steps.entries()) {
      const [ours, theirs] = [copies[at], copies[from]];
      const [first, second] = ours.corpus.inventory.listAnalyses(WORD).map(({ digit }) => digit);
      const acts = {
        import: () => ours.import(sheetOf(WORD, [[`s${n}`, `T${at}`, form]])),
        merge: () => mergeInto(ours, theirs),
        jsonl: () => mergeJsonl(ours, theirs),
        respell: () => first && respell(ours, first, form),
        join: () => second && mergeAnalysis(ours.corpus, EXPERT, WORD, second, first),
        withdraw: () => withdraw(ours),
        undo: () => ours.undo(),
      };
      try {
        await acts[kind]();
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
    const [a, b, c] = copies;
    for (const [ours, theirs] of [
      [a, b],
      [c, b],
      [a, c],
      [b, a],
      [c, a],
    ])
      mergeInto(ours, theirs);
    expect([b, c].map(loadContents)).toEqual(Array(2).fill(loadContents(a)));
    for (const one of copies) one.dispose();
  }
  await fc.assert(
    fc.asyncProperty(fc.tuple(form, form, form), fc.array(step, { maxLength: 10 }), converges),
    {
      seed: 16,
      numRuns: 15,
    },
  );
});
