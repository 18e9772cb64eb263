import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_TRAITS } from '../../src-main/concepts/index.ts';
import { connect, readMigrations } from '../../src-main/corpus/file/schema.ts';
import { listParses } from '../../src-main/parsers/listing.ts';
import { undoTaggerRename, listRenames, listTaggers } from '../../src-main/replication/rename-tagger.ts';
import { listImports } from '../../src-main/replication/withdraw-import.ts';
import { confirm } from '../../src-main/review/decisions.ts';
import { loadHistory } from '../../src-main/review/history.ts';
import { addAnalysis, editAnalysis, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { mapParses } from '../../src-main/review/mappings.ts';
import { reassessCorpus } from '../../src-main/review/reassess.ts';
import { revert, undo } from '../../src-main/review/undo.ts';
import { importOutput, outputFor, VERB } from '../parsers/support.ts';
import {
  COLLEAGUE,
  copyWorkspace,
  mergeInto,
  listProblems,
  rename,
  THIRD,
  votesOn,
  withdraw,
} from '../replication/support.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import { ALLOWED, ALLOWED_FILE, Workspace, EXPERT, lines, POSSIBLE, quietly } from '../support/workspace.ts';

const history = ({ corpus }) => loadHistory(corpus, { offset: 0, limit: 99 });
const described = (pointed, gloss = null) => ({ pointed, gloss, naturalShare: null });
const formsOf = ({ corpus }) => corpus.inventory.listAnalyses('אפשר').map(({ pointed }) => pointed);
const add = (workspace, ...tags) =>
  addAnalysis(
    workspace.corpus,
    EXPERT,
    'אפשר',
    described(THIRD),
    tags.map((tag) => workspace.view(tag).id),
  );

/** As the operations do it, with the labels caught up. */
function caughtUp(workspace, change) {
  reassessCorpus(workspace.corpus, quietly);
  return change;
}

function revertAct(workspace, words, restore = false) {
  const { batch } = history(workspace).find(({ text }) => text.startsWith(words));
  return caughtUp(workspace, revert(workspace.corpus, EXPERT, { batch, restore }));
}

async function withSheet() {
  const workspace = await Workspace.withGold();
  await workspace.importVotes([
    ['a1', 'A', POSSIBLE],
    ['a2', 'B', ALLOWED],
  ]);
  return workspace;
}

const undoAll = (workspace, author = EXPERT) => {
  const texts = [];
  for (let change; (change = caughtUp(workspace, workspace.undo(author)));) texts.push(change.act);
  return texts;
};

describe('source acts', () => {
  const workOn = (workspace) => {
    workspace.choose('p1', 1);
    rename(workspace, 'A', 'Z');
    workspace.flag('p2');
    withdraw(workspace);
    withdraw(workspace, undefined, true);
  };
  const WORK = [
    'Restored the import votes.csv',
    'Withdrew the import votes.csv',
    'Flagged',
    'Renamed the tagger A to Z',
    `Chose ${ALLOWED}`,
  ];

  it('are listed and undone in their order among decisions, each by name', async () => {
    const workspace = await withSheet();
    workOn(workspace);
    expect(history(workspace).map(({ text }) => text)).toEqual(WORK);
    expect(undoAll(workspace)).toEqual(WORK);
    expect(votesOn(workspace, 'a1')).toEqual({ gold: ALLOWED, A: POSSIBLE });
    expect(workspace.redo().text).toBe(`Redone: Chose ${ALLOWED}`);
  });

  it("keep that order in a colleague's copy and in JSONL, and are their maker's alone", async () => {
    const [workspace, empty] = [await withSheet(), new Workspace()];
    const other = copyWorkspace(workspace);
    other.choose('p3', 1, COLLEAGUE);
    workOn(workspace);
    mergeInto(other, workspace);
    await empty.import((await workspace.export(join(scratchFolder(), 'all.jsonl'))).path);
    expect(undoAll(other, COLLEAGUE)).toEqual([`Chose ${ALLOWED}`]);
    expect([undoAll(other), undoAll(empty)]).toEqual([WORK, WORK]);
    mergeInto(workspace, other);
    expect([workspace.undo(), votesOn(workspace, 'a1')]).toEqual([null, { gold: ALLOWED, A: POSSIBLE }]);
  });

  it('are reverted and restored from the history', async () => {
    const workspace = await withSheet();
    withdraw(workspace);
    workspace.choose('p1', 1);
    revertAct(workspace, 'Withdrew');
    expect(votesOn(workspace, 'a1').A).toBe(POSSIBLE);
    expect(caughtUp(workspace, workspace.undo()).text).toBe('Redone: Withdrew the import votes.csv');
    expect([votesOn(workspace, 'a1').A, workspace.view('p1').label]).toEqual([undefined, 1]);
  });

  it("take a gold folder's outside edits along, also those that came after the ruling", async () => {
    const workspace = await Workspace.withGold();
    withdraw(workspace);
    withdraw(workspace, undefined, true);
    writeTree({ [ALLOWED_FILE]: lines('a1', 'a2', 'a3', 'a4') }, workspace.folder);
    workspace.sync();
    const sizes = ['undo', 'undo', 'redo', 'redo'].map(
      (step) => caughtUp(workspace, workspace[step]()) && workspace.views().length,
    );
    expect([sizes, listProblems(workspace.corpus.path)]).toEqual([[0, 7, 0, 7], []]);
  });

  it('wait for a running job, and change nothing meanwhile', async () => {
    const workspace = await withSheet();
    withdraw(workspace);
    workspace.corpus.withJobLock(quietly, () => expect(() => workspace.undo()).toThrow(/A job is changing/));
    expect(workspace.undo().act).toMatch(/^Withdrew/);
  });
});

it('names an act outside the areas that were asked for, and leaves it', async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  expect(undo(workspace.corpus, EXPERT, ['imports'])).toMatchObject({
    isApplied: false,
    area: 'sentences',
    act: `Chose ${POSSIBLE}`,
  });
  expect([workspace.view('a1').label, history(workspace).length]).toEqual([2, 1]);
});

it('says so where a later act hides what it takes back', async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  workspace.choose('a1', 'other', COLLEAGUE);
  expect([workspace.undo().warnings, workspace.redo().warnings]).toEqual(
    Array(2).fill([expect.stringMatching(/later act/)]),
  );
  expect(workspace.undo(COLLEAGUE).warnings).toEqual([]);
});

describe('reverting a merge of analyses', () => {
  it('puts back what was only upheld meanwhile, in the corpus, in gold and in a merged copy', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes(['A', 'B'].map((tagger) => ['t1', tagger, ALLOWED]));
    const other = copyWorkspace(workspace);
    workspace.choose('p2', 1);
    workspace.choose('a3', 2);
    caughtUp(workspace, mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, 2));
    workspace.sync();
    const tags = ['a1', 'p1', 'p2', 'a3', 't1'];
    for (let round = 0; round < 2; round++)
      confirm(
        workspace.corpus,
        EXPERT,
        tags.map((tag) => workspace.view(tag).id),
        [],
      );
    workspace.choose('a2', 2);
    const labelsIn = (one) => [...tags, 'a2'].map((tag) => one.view(tag).label);
    expect([labelsIn(workspace), history(workspace)[0].text]).toEqual([
      [2, 2, 2, 2, 2, 2],
      `Confirmed ${POSSIBLE}`,
    ]);

    revertAct(workspace, 'Merged');
    mergeInto(other, workspace);
    expect([labelsIn(workspace), labelsIn(other)]).toEqual(Array(2).fill([1, 2, 1, 2, 1, 1]));
    expect(workspace.progress()).toMatchObject({ decided: 6, corrected: 2 });
    workspace.sync();
    const allowed = readTree(workspace.folder)[ALLOWED_FILE];
    expect(allowed.match(/[apt]\d/g).sort()).toEqual(['a1', 'a2', 'p2', 't1']);
    revertAct(workspace, 'Merged', true);
    expect(labelsIn(workspace)).toEqual([2, 2, 2, 2, 2, 2]);
  });

  it('puts back what a format 3 corpus confirmed meanwhile', () => {
    const path = join(scratchFolder(), 'old.magiah');
    const { database } = connect(path, { create: true }, readMigrations().slice(0, 3));
    const was = { ...described(ALLOWED), traits: NO_TRAITS, mergedInto: null };
    const merging = JSON.stringify({ kind: 'analysis', digit: 1, was, value: { ...was, mergedInto: 2 } });
    database.exec(`
      INSERT INTO intake (at, origin, published) VALUES ('2026-01-01', 'import gold', 1);
      INSERT INTO homograph (id, form, intake_id) VALUES (1, 'אפשר', 1);
      INSERT INTO analysis (homograph_id, digit, pointed, born_as, merged_into, stands_for, intake_id)
      VALUES (1, 1, '${ALLOWED}', '${ALLOWED}', 2, 2, 1), (1, 2, '${POSSIBLE}', '${POSSIBLE}', NULL, 2, 1);
      INSERT INTO source VALUES (1, 'gold', 'gold', 1, 1);
      INSERT INTO occurrence VALUES (1, 'a', 1, ' a1 ', 'אפשר', '', '', '', 1, 0), (2, 'p', 1, ' p1 ', 'אפשר', '', '', '', 1, 0);
      INSERT INTO vote (occurrence_id, source_id, intake_id, answer) VALUES (1, 1, 1, 1), (2, 1, 1, 2);
      INSERT INTO log (id, batch, who, at, how, homograph_id, occurrence_id, act, reading, text, supersedes) VALUES
        ('m', 'm', 'expert', '2026-01-02', 'window', 1, NULL, 'analysis', NULL, '${merging}', '[]'),
        ('a', 'c', 'expert', '2026-01-03', 'window', 1, 1, 'confirm', 2, NULL, '[]'),
        ('p', 'c', 'expert', '2026-01-03', 'window', 1, 2, 'confirm', 2, NULL, '[]')`);
    database.close();
    const workspace = new Workspace(path);
    expect([workspace.view('a1').label, workspace.view('p1').label]).toEqual([2, 2]);
    revertAct(workspace, 'Merged');
    expect([workspace.view('a1').label, workspace.view('p1').label]).toEqual([1, 2]);
  });
});

describe('reverting the adding of an analysis', () => {
  const mapVerb = async (workspace) => {
    await importOutput(workspace, outputFor({ a1: VERB }));
    const [{ id }] = listParses(workspace.corpus, 'אפשר', 0).parses;
    caughtUp(workspace, mapParses(workspace.corpus, EXPERT, [{ parse: id, reading: 3 }]));
  };

  it.each([
    ['a decision', (workspace) => workspace.choose('a1', 3), (workspace) => workspace.undo()],
    [
      'a later edit',
      (workspace) => editAnalysis(workspace.corpus, EXPERT, 'אפשר', 3, described(THIRD, 'x')),
      (workspace) => workspace.undo(),
    ],
    [
      'another is merged',
      (workspace) => mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, 3),
      (workspace) => workspace.undo(),
    ],
    ['a parse', mapVerb, (workspace) => workspace.undo()],
    ['a vote', (workspace) => workspace.importVotes([['a1', 'A', THIRD]]), withdraw],
  ])('is refused for as long as %s needs it', async (reason, use, release) => {
    const workspace = await Workspace.withGold();
    add(workspace);
    await use(workspace);
    expect(() => revertAct(workspace, 'Added')).toThrow(
      new RegExp(`Nothing was reverted.*as long as ${reason}`),
    );
    expect(history(workspace).at(-1).undone).toBe(0);
    caughtUp(workspace, release(workspace));
    revertAct(workspace, 'Added');
    expect([formsOf(workspace), listProblems(workspace.corpus.path)]).toEqual([[ALLOWED, POSSIBLE], []]);
  });

  it('with its decisions, says why it stays, and lets it go with its last use', async () => {
    const workspace = await Workspace.withGold();
    add(workspace, 'a1');
    workspace.choose('a2', 3, COLLEAGUE);
    const stays = [expect.stringMatching(/stays for as long as a decision/)];
    expect([revertAct(workspace, 'Added').warnings, history(workspace).at(-1).warnings]).toEqual([
      stays,
      stays,
    ]);
    expect([workspace.view('a1').label, formsOf(workspace).length]).toEqual([1, 3]);
    workspace.choose('a2', 1);
    expect([formsOf(workspace).length, history(workspace).at(-1).warnings]).toEqual([2, []]);
    expect(listProblems(workspace.corpus.path)).toEqual([]);
  });

  it('takes the votes that a parser drew from its traits along', async () => {
    const workspace = await Workspace.withGold();
    await importOutput(workspace, outputFor({ a1: VERB }));
    const verb = { ...described(THIRD), traits: { partsOfSpeech: ['VERB'] } };
    for (const [digit, pointed] of [
      [1, ALLOWED],
      [2, POSSIBLE],
    ])
      editAnalysis(workspace.corpus, EXPERT, 'אפשר', digit, {
        ...described(pointed),
        traits: { partsOfSpeech: ['AUX'] },
      });
    caughtUp(workspace, addAnalysis(workspace.corpus, EXPERT, 'אפשר', verb, []));
    expect(votesOn(workspace, 'a1').udpipe).toBe(THIRD);
    caughtUp(workspace, workspace.undo());
    expect([formsOf(workspace).length, votesOn(workspace, 'a1')]).toEqual([2, { gold: ALLOWED }]);
  });
});

it('agrees with two plain stacks under any run of every kind of act, undos and redos', async () => {
  const sheetOf = ({ corpus }) => listImports(corpus).find(({ what }) => what.endsWith('votes.csv'));
  const digitsOf = ({ corpus }) => corpus.inventory.listAnalyses('אפשר').map(({ digit }) => digit);
  const pick = (items, n) => items[n % items.length];
  const acts = {
    choose: (workspace, n) => workspace.choose('a1', pick(digitsOf(workspace), n)),
    confirm: (workspace, n) =>
      confirm(workspace.corpus, EXPERT, [workspace.view(pick(['a1', 'p1'], n)).id], []),
    add: (workspace) => workspace.corpus.inventory.load().get('אפשר').length < 3 && add(workspace, 'p1'),
    merge: (workspace) =>
      digitsOf(workspace).length > 1 &&
      mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', ...digitsOf(workspace)),
    map: (workspace, n) => {
      const [{ id }] = listParses(workspace.corpus, 'אפשר', 0).parses;
      mapParses(workspace.corpus, EXPERT, [{ parse: id, reading: pick([null, ...digitsOf(workspace)], n) }]);
    },
    toggle: (workspace) => withdraw(workspace, sheetOf(workspace).id, sheetOf(workspace).withdrawn !== null),
    rename: (workspace, n) => {
      const [first] = listTaggers(workspace.corpus).taggers;
      const to = pick(['B', 'C'], n);
      if (first && first.name !== to) rename(workspace, first.name, to);
    },
    part: (workspace) =>
      listRenames(workspace.corpus)
        .slice(0, 1)
        .map(({ id }) => undoTaggerRename(workspace.corpus, EXPERT, id, quietly)),
    revert: (workspace, n) => {
      const item = pick(
        history(workspace).filter(({ isReversal, text }) => !isReversal && !/^(Added|Merged)/.test(text)),
        n,
      );
      if (item) revert(workspace.corpus, EXPERT, { batch: item.batch, restore: item.undone > 0 });
    },
  };
  const state = (workspace) => [
    workspace
      .views()
      .map(({ label, votes, decisions }) => [
        label,
        decisions,
        votes.toSorted((a, b) => a.source.name.localeCompare(b.source.name)),
      ]),
    formsOf(workspace),
    workspace.corpus.parses.loadMappings('אפשר'),
    sheetOf(workspace).withdrawn,
    listRenames(workspace.corpus),
  ];
  const step = fc.tuple(
    fc.oneof(fc.constantFrom(...Object.keys(acts)), fc.constantFrom('undo', 'undo', 'redo')),
    fc.nat(5),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
      const workspace = await withSheet();
      await importOutput(workspace, outputFor({ a1: VERB }));
      const [past, future] = [[], []];
      for (const [name, n] of steps) {
        const [before, length] = [state(workspace), history(workspace).length];
        if (name in acts) {
          caughtUp(workspace, acts[name](workspace, n));
          if (history(workspace).length === length) continue;
          past.push(before);
          future.length = 0;
          continue;
        }
        const [from, to] = name === 'undo' ? [past, future] : [future, past];
        const change = caughtUp(workspace, workspace[name]());
        expect(change === null).toBe(from.length === 0);
        expect(state(workspace)).toEqual(from.pop() ?? before);
        if (change) to.push(before);
      }
      expect(listProblems(workspace.corpus.path)).toEqual([]);
    }),
    { numRuns: 25 },
  );
});
