// The real operations, interleaved at random on two corpora and one gold folder.
// For a long run: MAGIAH_MODEL_MINUTES=60 MAGIAH_MODEL_SEED=1 npm test -- test/interleaving
import { copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { loadStats } from '../../src-main/review/overview.ts';
import { UserError } from '../../src-main/util/errors.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { loadContents, mergeInto, listProblems, withOpenWorkspace } from '../replication/support.ts';
import { scratchFolder } from '../support/files.ts';
import { Workspace } from '../support/workspace.ts';
import { Expert } from './expert.ts';
import { GoldFolder, TAGS } from './gold-folder.ts';

const MINUTES = Number(process.env.MAGIAH_MODEL_MINUTES ?? 0);
const SEED = Number(process.env.MAGIAH_MODEL_SEED ?? 2020);

// Few sentences, and one of them often, so that operations meet.
const tag = fc.oneof(fc.constant('g1'), fc.constantFrom(...TAGS), fc.constantFrom(...TAGS));
const tags = fc.uniqueArray(tag, { minLength: 1, maxLength: 3 });
const [n, typo] = [fc.nat(5), fc.nat(2)];

/** Each operation's weight and arguments. */
const EXPERTS = {
  decide: [6, tags, n],
  confirm: [2, tags],
  annotate: [1, tag, n],
  rewrite: [2, tag, typo],
  undo: [4],
  redo: [1],
  decideAndUndo: [1, tags, n],
  revert: [2, n, fc.boolean()],
  addAnalysis: [1, n, fc.oneof(fc.constant([]), tags)],
  editAnalysis: [1, n, n],
  mergeAnalyses: [1, n, n],
  guideline: [1, n],
  importSheet: [3, tags, n],
  importGold: [1],
  tag: [1, tag, n],
  classify: [1, n],
  withdraw: [2, n],
  renameTagger: [1, n, n],
  sync: [9],
  merge: [4],
  backUp: [1],
  restore: [2, n],
  takeColleaguesFile: [1],
  recover: [2],
  reopen: [1],
};
const OUTSIDE = { move: [2, tag, n], remove: [2, tag], fixTypo: [3, tag, typo] };

const stepsBy = (actor, operations) =>
  Object.entries(operations).map(([name, [weight, ...args]]) => ({
    weight,
    arbitrary: fc.tuple(actor, fc.constant(name), ...args),
  }));
const step = fc.oneof(
  ...stepsBy(fc.constantFrom(0, 1), EXPERTS),
  ...stepsBy(fc.constant('outside'), OUTSIDE),
);

/** These may be refused, as when two analyses would get one form. Then nothing changes. */
const MAY_REFUSE =
  /^(undo|redo|revert|rewrite|\w+Analys[ie]s|renameTagger|tag|guideline|decide|decideAndUndo|confirm)$/;

async function setUp() {
  const home = scratchFolder();
  const folder = new GoldFolder(join(home, 'gold'));
  const paths = ['ours', 'theirs'].map((name) => join(home, `${name}.magiah`));
  await withOpenWorkspace(paths[0], (workspace) => workspace.import(folder.path));
  copyFileSync(...paths);
  // Both have the default user name.
  const experts = paths.map(
    (path, id) => new Expert(path, { who: 'user', whoId: `id ${id}`, how: 'test' }, folder.path),
  );
  experts.forEach((expert, id) => (expert.colleague = experts[1 - id]));
  return { home, folder, experts };
}

async function perform(expert, folder, name, args) {
  expert.useOwnHome();
  const [files, contents] = [folder.files(), loadContents(expert)];
  try {
    if (name === 'sync') return syncKeepingLines(expert, folder);
    await expert[name](...args);
  } catch (error) {
    if (!(error instanceof UserError && MAY_REFUSE.test(name))) throw error;
    expect(loadContents(expert), error.message).toEqual(contents);
  }
  expect(folder.files()).toEqual(files);
}

function syncKeepingLines(expert, folder) {
  const before = TAGS.map((each) => folder.linesOf(each));
  expert.sync();
  TAGS.forEach((each, index) => {
    const [was, now, [view]] = [before[index], folder.linesOf(each), expert.viewsOf(each)];
    const about = inspect({ tag: each, was, now, view }, { depth: 4, breakLength: 400, compact: 9 });
    expect(now.length, `doubled: ${about}`).toBeLessThanOrEqual(Math.max(1, was.length));
    if (view?.conflicts.length > 0) return;
    // A line leaves by a decision, or with the last vote that it had entered on.
    const isGold = view?.votes.some(({ source }) => source.kind === 'gold');
    const belongs = typeof view?.label === 'number' && (isGold || view.decisions.length > 0);
    if (was.length > 0 && belongs) expect(now.length, `lost: ${about}`).toBe(1);
    if (was.length > 0 && now.length === 0 && each.startsWith('g'))
      expect(view, `lost: ${about}`).toBeDefined();
    for (const { file, text } of now) {
      expect(listFilesFor(expert, view?.label), `misplaced: ${about}`).toContain(file);
      expect(text, `text: ${about}`).toBe(formatMarked(view.sentence));
    }
  });
  const files = folder.files();
  expect(expert.sync().counts, 'second sync').toMatchObject({
    moved: 0,
    added: 0,
    removed: 0,
    rewritten: 0,
    outsideEdits: 0,
  });
  expect(folder.files()).toEqual(files);
}

/** A respelled analysis keeps its file, also where its new form turned out to be another's. */
function listFilesFor({ corpus }, label) {
  const records = corpus.inventory.listRecords('אפשר');
  const { pointed } = records.find(({ digit }) => digit === label) ?? {};
  return records
    .map((record) => [record.pointed, record.bornAs, ...record.formerly])
    .filter((forms) => forms.includes(pointed))
    .flatMap((forms) => forms.map((form) => `אפשר/${form}.txt`));
}

function expectConsistent(expert) {
  expert.finishStep();
  const missing = expert.corpus.journal.loadMissing().map(({ name }) => name);
  expect(expert.held.difference(new Set([...expert.actIds(), ...missing])), 'lost acts').toEqual(new Set());
  expect(listProblems(expert.path), 'check').toEqual([]);
  expect(loadStats(expert.corpus).votes, 'votes').toEqual(expert.corpus.votes.countBySource());
  for (const each of TAGS) expect(expert.viewsOf(each).length, `duplicates of ${each}`).toBeLessThan(2);

  const rebuilt = new Workspace();
  mergeInto(rebuilt, expert);
  expect(loadContents(rebuilt), 'rebuilt').toEqual(loadContents(expert));
  const { path } = rebuilt.corpus;
  rebuilt.dispose();
  removeTree(dirname(path));
}

async function run(steps) {
  const { home, folder, experts } = await setUp();
  const [ours, theirs] = experts;
  const ending = [
    [0, 'recover'],
    [1, 'recover'],
    [0, 'sync'],
    [1, 'merge'],
    [1, 'sync'],
    [0, 'merge'],
    [1, 'merge'],
  ];
  try {
    for (const [actor, name, ...args] of [...steps, ...ending]) {
      if (actor === 'outside') {
        folder[name](...args);
      } else {
        await perform(experts[actor], folder, name, args);
        expectConsistent(experts[actor]);
      }
    }
    expect(loadContents(theirs), 'converged').toEqual(loadContents(ours));
  } catch (error) {
    // One copy respelled an analysis as a form for which the other made a file. A sync then asks to join the two.
    if (!error.message.includes('is named for the same analysis')) throw error;
  } finally {
    for (const expert of experts) expert.dispose();
    for (const path of [home, ours.home, theirs.home]) removeTree(path);
  }
}

// prettier-ignore
it.each([
  [
    "a revert of a withdrawn sentence's edit",
    [[1, 'importSheet', ['g1'], 1], ['outside', 'fixTypo', 'g4', 1], [1, 'sync'], [1, 'withdraw', 5], [1, 'revert', 4, false]],
  ],
  [
    "a withdrawn folder whose new votes turn out to be the other copy's writes",
    [[0, 'mergeAnalyses', 0, 1], [0, 'sync'], [1, 'withdraw', 0], [1, 'sync']],
  ],
  [
    "a withdrawn folder's line that the other copy added on the taggers' word",
    [[0, 'withdraw', 0], [0, 'importSheet', ['g3'], 2], ['outside', 'remove', 'g3']],
  ],
  [
    'a flag on a deleted line that the other copy put back',
    [['outside', 'remove', 'g1'], [1, 'decide', ['g1'], 1], [1, 'withdraw', 0], [0, 'sync'], [1, 'sync'], [0, 'annotate', 'g1', 0]],
  ],
  [
    "a recovered and undone decision on a withdrawn folder's line",
    [[1, 'withdraw', 0], [0, 'decideAndUndo', ['g4'], 1], [1, 'merge'], [1, 'restore', 0]],
  ],
  [
    "a withdrawn folder's moved line, whose vote turns out to be the other copy's write",
    [[1, 'decide', ['g1'], 1], [1, 'sync'], [0, 'sync'], [0, 'withdraw', 0], [0, 'merge']],
  ],
])('holds through %s', (_, steps) => run(steps));

it(
  'loses no act and no gold line, and derives what a rebuild does',
  { timeout: (MINUTES + 10) * 60_000 },
  async () => {
    const length =
      MINUTES > 0
        ? { numRuns: 1e9, plugins: [fc.interruptAfterTimeLimit(MINUTES * 60_000)] }
        : { numRuns: 8 };
    await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), run), {
      seed: SEED,
      ...length,
    });
  },
);
