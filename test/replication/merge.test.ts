import { chmodSync, linkSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { answerAudit, listAudits, unblindAudit, startAudit } from '../../src-main/evaluation/audit/audit.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { note, rewrite } from '../../src-main/review/decisions.ts';
import * as inventory from '../../src-main/review/inventory.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, line, POSSIBLE, quietly } from '../support/workspace.ts';
import {
  classify,
  COLLEAGUE,
  loadContents,
  copyWorkspace,
  mergeInto,
  rename,
  THIRD,
  votesOn,
  withdraw,
} from './support.ts';

const NOTHING = { homographs: 0, analyses: 0, occurrences: 0, votes: 0, logEntries: 0, rulings: 0 };

async function twoCopies() {
  const ours = await Workspace.withGold();
  await ours.importVotes([['t1', 'A', ALLOWED]]);
  return [ours, copyWorkspace(ours)];
}

/** Each gets what the other had beforehand, one of them by way of JSONL too. */
async function expectConvergence(ours, theirs) {
  const [oursBefore, byJsonl] = [copyWorkspace(ours), copyWorkspace(ours)];
  await byJsonl.import(theirs.export(join(scratchFolder(), 'theirs.jsonl')).path);
  mergeInto(ours, theirs);
  mergeInto(theirs, oursBefore);
  const contents = loadContents(ours);
  expect(loadContents(theirs)).toEqual(contents);
  expect({ ...loadContents(byJsonl), imports: null }).toEqual({ ...contents, imports: null });
  expect(mergeInto(ours, theirs)).toMatchObject(NOTHING);
  expect(loadContents(ours)).toEqual(contents);
  return contents;
}

describe('two copies converge', () => {
  it('on decisions, with those that disagree at the top of the queue beside both notes', async () => {
    const [ours, theirs] = await twoCopies();
    ours.choose('a1', 2);
    note(ours.corpus, EXPERT, ours.view('a1').id, 'שלי');
    theirs.choose('a1', 1, COLLEAGUE);
    note(theirs.corpus, COLLEAGUE, theirs.view('a1').id, 'שלה');
    theirs.choose('p1', 1, COLLEAGUE);
    rewrite(theirs.corpus, COLLEAGUE, theirs.view('p2').id, line('p2 fixed'));
    await expectConvergence(ours, theirs);
    expect(ours.queue({ only: 'conflicted' })).toMatchObject([
      {
        label: null,
        conflicts: ['decisions'],
        notes: [
          { who: 'expert', text: 'שלי' },
          { who: 'colleague', text: 'שלה' },
        ],
      },
    ]);
    expect([ours.view('p1').label, ours.view('p2 fixed').label]).toEqual([1, 2]);

    ours.undo();
    expect(ours.view('p1').label).toBe(1);
    ours.choose('a1', 1);
    expect(mergeInto(theirs, ours).conflicts).toBe(0);
  });

  it("on a tagger's corrected sheet, even if the other imported the old one later", async () => {
    const [ours, theirs] = await twoCopies();
    await ours.importVotes([
      ['t1', 'A', POSSIBLE],
      ['t2', 'B', ALLOWED],
    ]);
    await ours.importVotes([['t2', 'B', POSSIBLE]]);
    await theirs.importVotes([['t2', 'B', ALLOWED]]);
    await expectConvergence(ours, theirs);
    expect([votesOn(theirs, 't1'), votesOn(theirs, 't2')]).toEqual([{ A: POSSIBLE }, { B: POSSIBLE }]);
  });

  it('on withdrawals and renames, which no merge undoes', async () => {
    const [ours, theirs] = await twoCopies();
    withdraw(ours);
    await ours.importVotes([['a1', 'B', POSSIBLE]]);
    rename(ours, 'B', 'Bee');
    await theirs.importVotes([['a2', 'B', POSSIBLE]]);
    rename(theirs, 'B', 'בתיה');
    await expectConvergence(ours, theirs);
    expect(theirs.view('t1')).toBeUndefined();
    expect(theirs.stats().votes).toEqual({ gold: 6, בתיה: 2 });
  });

  it('on the latest run of a model, and keep no other', async () => {
    const [ours, theirs] = await twoCopies();
    classify(ours, { 1: 0.9, 2: 0.1 }, 'older');
    classify(theirs, { 1: 0.2, 2: 0.8 }, 'newer');
    await expectConvergence(ours, theirs);
    expect(ours.view('a1').votes.at(-1).probabilities).toEqual({ 1: 0.2, 2: 0.8 });
    expect(ours.corpus.votes.findLastRun('אפשר', 'classifier').model).toBe('newer');
    expect([...ours.corpus.votes.loadHistory({ homograph: 'אפשר' }).values()][0]).toHaveLength(2);
  });

  it('on corpora that were built apart, with other digits and a homograph that has no sentence', async () => {
    const [ours, theirs] = [new Workspace(), new Workspace()];
    await ours.importVotes([
      ['x', 'A', ALLOWED],
      ['y', 'A', POSSIBLE],
    ]);
    await theirs.importVotes([
      ['y', 'B', POSSIBLE],
      ['x', 'B', THIRD],
    ]);
    await theirs.import(writeTree({ 'עם/עַם.txt': '' }));
    inventory.editGuideline(theirs.corpus, COLLEAGUE, 'עם', 'הנחיה');
    theirs.choose('x', 1, COLLEAGUE);
    const { homographs } = await expectConvergence(ours, theirs);
    expect(homographs[1]).toMatchObject({ form: 'עם', guideline: 'הנחיה', analyses: [{ pointed: 'עַם' }] });
    expect([ours.view('x').label, theirs.view('x').label]).toEqual([2, 1]);
  });
});

describe('inventories converge', () => {
  const description = (pointed, gloss = null) => ({ pointed, gloss, naturalShare: null });
  const edit = (workspace, digit, ...fields) =>
    inventory.editAnalysis(workspace.corpus, EXPERT, 'אפשר', digit, description(...fields));
  const add = (workspace, ...fields) =>
    inventory.addAnalysis(workspace.corpus, EXPERT, 'אפשר', description(...fields), []);
  const analysesAfter = async (ours, theirs) =>
    (await expectConvergence(ours, theirs)).homographs[0].analyses;

  it('where each edited another field of one analysis, and both added the same', async () => {
    const [ours, theirs] = await twoCopies();
    edit(ours, 1, ALLOWED, 'he allowed');
    inventory.editTraits(ours.corpus, EXPERT, 'אפשר', new Map([[1, { lemmas: ['אפשר'] }]]));
    inventory.editTraits(theirs.corpus, COLLEAGUE, 'אפשר', new Map([[1, { telltales: ['איפשר'] }]]));
    add(ours, THIRD, 'I will allow');
    add(theirs, THIRD);
    const analyses = await analysesAfter(ours, theirs);
    expect(analyses).toHaveLength(3);
    expect(analyses.find(({ pointed }) => pointed === THIRD).gloss).toBe('I will allow');
    expect(analyses.find(({ pointed }) => pointed === ALLOWED)).toMatchObject({
      gloss: 'he allowed',
      traits: { lemmas: ['אפשר'], telltales: ['איפשר'] },
    });
  });

  it('where one respelled an analysis as the one that the other added', async () => {
    const [ours, theirs] = await twoCopies();
    edit(ours, 1, THIRD);
    await theirs.importVotes([['n', 'B', THIRD]]);
    expect((await analysesAfter(ours, theirs)).map(({ pointed }) => pointed).sort()).toEqual(
      [POSSIBLE, THIRD].sort(),
    );
    expect(votesOn(theirs, 'a1')).toEqual({ gold: THIRD });
    edit(ours, 2, POSSIBLE, 'still editable');
  });

  it('where each merged an analysis into the other', async () => {
    const [ours, theirs] = await twoCopies();
    inventory.mergeAnalysis(ours.corpus, EXPERT, 'אפשר', 1, 2);
    inventory.mergeAnalysis(theirs.corpus, COLLEAGUE, 'אפשר', 2, 1);
    expect(await analysesAfter(ours, theirs)).toHaveLength(1);
  });
});

it('carries an audit once its blind reading is over', async () => {
  const [ours, theirs] = await twoCopies();
  const id = startAudit(theirs.corpus, { who: 'colleague', size: 7, seed: '1' });
  expect(mergeInto(ours, theirs).audits).toBe(0);
  for (let place = 0; place < 7; place++) answerAudit(theirs.corpus, id, place, 1);
  unblindAudit(theirs.corpus, id);
  for (const tag of ['p1', 'p2', 'p3']) theirs.choose(tag, tag === 'p1' ? 1 : 2, COLLEAGUE);
  expect([mergeInto(ours, theirs).audits, mergeInto(ours, theirs).audits]).toEqual([1, 0]);
  expect(listAudits(ours.corpus)).toEqual(listAudits(theirs.corpus));
  expect(listAudits(ours.corpus)).toMatchObject([{ stage: 'done', result: { errors: 1 } }]);
});

it('replaces no vote from JSONL that has no history, however often it is imported', async () => {
  const [ours] = await twoCopies();
  const votes = [
    { source: 'A', kind: 'tagger', answer: POSSIBLE },
    {
      source: 'model',
      kind: 'classifier',
      answer: ALLOWED,
      probabilities: { [ALLOWED]: 0.7, [POSSIBLE]: 0.3 },
    },
  ];
  const path = scratchFile('plain.jsonl', JSON.stringify({ homograph: 'אפשר', sentence: line('t1'), votes }));
  expect([(await ours.import(path)).votes, (await ours.import(path)).votes]).toEqual([1, 0]);
  expect(votesOn(ours, 't1')).toEqual({ A: ALLOWED, model: ALLOWED });
});

it('carries how a sentence was found', async () => {
  const [ours, theirs] = await twoCopies();
  const find = {
    method: 'sample',
    document: 'text.txt',
    genre: null,
    spelling: null,
    rate: 0.5,
    wasKnown: true,
  };
  const findsIn = ({ corpus }) => [...corpus.textMatches.load({ homograph: 'אפשר' }).values()];
  theirs.corpus.withJobLock(quietly, () =>
    theirs.corpus.stageAndPublish('sample text.txt', (changeset) =>
      changeset.stage([1], (key) => theirs.corpus.textMatches.add(changeset, key, find)),
    ),
  );
  const byJsonl = new Workspace();
  await byJsonl.import(theirs.export(join(scratchFolder(), 'theirs.jsonl')).path);
  mergeInto(ours, theirs);
  expect([findsIn(ours), findsIn(byJsonl)]).toEqual([[[find]], [[find]]]);
});

describe('the other file', () => {
  it('is only read, and may be read-only', async () => {
    const [ours, theirs] = await twoCopies();
    theirs.choose('a1', 2, COLLEAGUE);
    theirs.corpus.close();
    const { path } = theirs.corpus;
    chmodSync(path, 0o444);
    const state = () => [
      readFileSync(path).toString('base64'),
      statSync(dirname(path)).mtimeMs,
      readdirSync(dirname(path)),
    ];
    const before = state();
    expect(mergeInto(ours, theirs).logEntries).toBe(1);
    expect(state()).toEqual(before);
  });

  it('may be this very file, under any name', async () => {
    const workspace = await Workspace.withGold();
    const link = join(scratchFolder(), 'link.magiah');
    linkSync(workspace.corpus.path, link);
    expect(mergeCopy(workspace.corpus, link, quietly)).toMatchObject({ ...NOTHING, backup: null });
  });

  it('is refused by name if it is missing, damaged or no corpus', async () => {
    const [ours, theirs] = await twoCopies();
    theirs.corpus.close();
    const cut = join(scratchFolder(), 'cut.magiah');
    writeFileSync(cut, readFileSync(theirs.corpus.path).subarray(0, 50_000));
    expect(() => mergeCopy(ours.corpus, cut, quietly)).toThrow(/cut\.magiah is damaged/);
    expect(() => mergeCopy(ours.corpus, `${cut}x`, quietly)).toThrow(/no corpus at/);
    const text = scratchFile('notes.magiah', 'שלום '.repeat(100));
    expect(() => mergeCopy(ours.corpus, text, quietly)).toThrow(`${text} is not a Magiah corpus`);
  });
});

it('leaves nothing of a cancelled merge', async () => {
  const [ours, theirs] = await twoCopies();
  await theirs.importVotes([
    ['n', 'B', THIRD],
    ['a1', 'A', THIRD],
  ]);
  theirs.choose('n', 1, COLLEAGUE);
  const before = loadContents(ours);
  const cancel = (stage) => {
    if (stage === 'assessing') throw new Cancelled();
  };
  expect(() => mergeCopy(ours.corpus, theirs.corpus.path, cancel)).toThrow(Cancelled);
  expect(loadContents(ours)).toEqual(before);
  expect(mergeInto(ours, theirs)).toMatchObject({ analyses: 1, occurrences: 1, votes: 2, logEntries: 1 });
});
