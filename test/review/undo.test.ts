import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_TRAITS } from '../../src-main/concepts/index.ts';
import { connect, readMigrations } from '../../src-main/corpus/schema.ts';
import { parsesOf } from '../../src-main/parsers/listing.ts';
import { confirm } from '../../src-main/review/acts.ts';
import { mapParses } from '../../src-main/review/mappings.ts';
import { reassessStale } from '../../src-main/review/queue-flags.ts';
import { revert, undo } from '../../src-main/review/undo.ts';
import { importsOf } from '../../src-main/replication/imports.ts';
import { partTaggers, renamesIn, taggersOf } from '../../src-main/replication/taggers.ts';
import { historyOf } from '../../src-main/review/history.ts';
import { addAnalysis, editAnalysis, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { importOutput, outputFor, VERB } from '../parsers/support.ts';
import { ALLOWED, ALLOWED_FILE, Desk, EXPERT, lines, POSSIBLE, quietly } from '../support/workspace.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import {
  COLLEAGUE,
  copyOf,
  mergeInto,
  problemsIn,
  rename,
  THIRD,
  votesOn,
  withdraw,
} from '../replication/support.ts';

const history = ({ corpus }) => historyOf(corpus, { offset: 0, limit: 99 });
const described = (pointed, gloss = null) => ({ pointed, gloss, naturalShare: null });
const formsOf = ({ corpus }) => corpus.inventory.analysesOf('אפשר').map(({ pointed }) => pointed);
const add = (desk, ...tags) =>
  addAnalysis(
    desk.corpus,
    EXPERT,
    'אפשר',
    described(THIRD),
    tags.map((tag) => desk.view(tag).id),
  );

/** As the operations do it, with the labels caught up. */
function caughtUp(desk, change) {
  reassessStale(desk.corpus);
  return change;
}

function revertAct(desk, words, restore = false) {
  const { batch } = history(desk).find(({ text }) => text.startsWith(words));
  return caughtUp(desk, revert(desk.corpus, EXPERT, { batch, restore }));
}

function withSheet() {
  const desk = Desk.withGold();
  desk.importVotes([
    ['a1', 'A', POSSIBLE],
    ['a2', 'B', ALLOWED],
  ]);
  return desk;
}

const undoAll = (desk, author = EXPERT) => {
  const texts = [];
  for (let change; (change = caughtUp(desk, desk.undo(author)));) texts.push(change.act);
  return texts;
};

describe('rulings', () => {
  const workOn = (desk) => {
    desk.choose('p1', 1);
    rename(desk, 'A', 'Z');
    desk.flag('p2');
    withdraw(desk);
    withdraw(desk, undefined, true);
  };
  const WORK = [
    'Restored the import votes.csv',
    'Withdrew the import votes.csv',
    'Flagged',
    'Renamed the tagger A to Z',
    `Chose ${ALLOWED}`,
  ];

  it('are listed and undone in their order among decisions, each by name', () => {
    const desk = withSheet();
    workOn(desk);
    expect(history(desk).map(({ text }) => text)).toEqual(WORK);
    expect(undoAll(desk)).toEqual(WORK);
    expect(votesOn(desk, 'a1')).toEqual({ gold: ALLOWED, A: POSSIBLE });
    expect(desk.redo().text).toBe(`Redone: Chose ${ALLOWED}`);
  });

  it("keep that order in a colleague's copy and in JSONL, and are their maker's alone", async () => {
    const [desk, empty] = [withSheet(), new Desk()];
    const other = copyOf(desk);
    other.choose('p3', 1, COLLEAGUE);
    workOn(desk);
    mergeInto(other, desk);
    empty.import((await desk.export(join(scratchFolder(), 'all.jsonl'))).path);
    expect(undoAll(other, COLLEAGUE)).toEqual([`Chose ${ALLOWED}`]);
    expect([undoAll(other), undoAll(empty)]).toEqual([WORK, WORK]);
    mergeInto(desk, other);
    expect([desk.undo(), votesOn(desk, 'a1')]).toEqual([null, { gold: ALLOWED, A: POSSIBLE }]);
  });

  it('are reverted and restored from the history', () => {
    const desk = withSheet();
    withdraw(desk);
    desk.choose('p1', 1);
    revertAct(desk, 'Withdrew');
    expect(votesOn(desk, 'a1').A).toBe(POSSIBLE);
    expect(caughtUp(desk, desk.undo()).text).toBe('Redone: Withdrew the import votes.csv');
    expect([votesOn(desk, 'a1').A, desk.view('p1').label]).toEqual([undefined, 1]);
  });

  it("take a gold folder's outside edits along, also those that came after the ruling", () => {
    const desk = Desk.withGold();
    withdraw(desk);
    withdraw(desk, undefined, true);
    writeTree({ [ALLOWED_FILE]: lines('a1', 'a2', 'a3', 'a4') }, desk.folder);
    desk.sync();
    const sizes = ['undo', 'undo', 'redo', 'redo'].map(
      (step) => caughtUp(desk, desk[step]()) && desk.views().length,
    );
    expect([sizes, problemsIn(desk.corpus.path)]).toEqual([[0, 7, 0, 7], []]);
  });

  it('wait for a running job, and change nothing meanwhile', () => {
    const desk = withSheet();
    withdraw(desk);
    desk.corpus.asOnlyJob(quietly, () => expect(() => desk.undo()).toThrow(/A job is changing/));
    expect(desk.undo().act).toMatch(/^Withdrew/);
  });
});

it('names an act outside the areas that were asked for, and leaves it', () => {
  const desk = Desk.withGold();
  desk.choose('a1', 2);
  expect(undo(desk.corpus, EXPERT, ['imports'])).toMatchObject({
    isApplied: false,
    area: 'sentences',
    act: `Chose ${POSSIBLE}`,
  });
  expect([desk.view('a1').label, history(desk).length]).toEqual([2, 1]);
});

it('says so where a later act hides what it takes back', () => {
  const desk = Desk.withGold();
  desk.choose('a1', 2);
  desk.choose('a1', 'other', COLLEAGUE);
  expect([desk.undo().warnings, desk.redo().warnings]).toEqual(
    Array(2).fill([expect.stringMatching(/later act/)]),
  );
  expect(desk.undo(COLLEAGUE).warnings).toEqual([]);
});

describe('reverting a merge of analyses', () => {
  it('puts back what was only upheld meanwhile, in the corpus, in gold and in a merged copy', () => {
    const desk = Desk.withGold();
    desk.importVotes(['A', 'B'].map((tagger) => ['t1', tagger, ALLOWED]));
    const other = copyOf(desk);
    desk.choose('p2', 1);
    desk.choose('a3', 2);
    caughtUp(desk, mergeAnalysis(desk.corpus, EXPERT, 'אפשר', 1, 2));
    desk.sync();
    const tags = ['a1', 'p1', 'p2', 'a3', 't1'];
    for (let round = 0; round < 2; round++)
      confirm(
        desk.corpus,
        EXPERT,
        tags.map((tag) => desk.view(tag).id),
        [],
      );
    desk.choose('a2', 2);
    const labelsIn = (one) => [...tags, 'a2'].map((tag) => one.view(tag).label);
    expect([labelsIn(desk), history(desk)[0].text]).toEqual([[2, 2, 2, 2, 2, 2], `Confirmed ${POSSIBLE}`]);

    revertAct(desk, 'Merged');
    mergeInto(other, desk);
    expect([labelsIn(desk), labelsIn(other)]).toEqual(Array(2).fill([1, 2, 1, 2, 1, 1]));
    expect(desk.progress()).toMatchObject({ decided: 6, corrected: 2 });
    desk.sync();
    const allowed = readTree(desk.folder)[ALLOWED_FILE];
    expect(allowed.match(/[apt]\d/g).sort()).toEqual(['a1', 'a2', 'p2', 't1']);
    revertAct(desk, 'Merged', true);
    expect(labelsIn(desk)).toEqual([2, 2, 2, 2, 2, 2]);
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
    const desk = new Desk(path);
    expect([desk.view('a1').label, desk.view('p1').label]).toEqual([2, 2]);
    revertAct(desk, 'Merged');
    expect([desk.view('a1').label, desk.view('p1').label]).toEqual([1, 2]);
  });
});

describe('reverting the adding of an analysis', () => {
  const mapVerb = (desk) => {
    importOutput(desk, outputFor({ a1: VERB }));
    const [{ id }] = parsesOf(desk.corpus, 'אפשר', 0).parses;
    caughtUp(desk, mapParses(desk.corpus, EXPERT, [{ parse: id, reading: 3 }]));
  };

  it.each([
    ['a decision', (desk) => desk.choose('a1', 3), (desk) => desk.undo()],
    [
      'a later edit',
      (desk) => editAnalysis(desk.corpus, EXPERT, 'אפשר', 3, described(THIRD, 'x')),
      (desk) => desk.undo(),
    ],
    ['another is merged', (desk) => mergeAnalysis(desk.corpus, EXPERT, 'אפשר', 1, 3), (desk) => desk.undo()],
    ['a parse', mapVerb, (desk) => desk.undo()],
    ['a vote', (desk) => desk.importVotes([['a1', 'A', THIRD]]), withdraw],
  ])('is refused for as long as %s needs it', (reason, use, release) => {
    const desk = Desk.withGold();
    add(desk);
    use(desk);
    expect(() => revertAct(desk, 'Added')).toThrow(new RegExp(`Nothing was reverted.*as long as ${reason}`));
    expect(history(desk).at(-1).undone).toBe(0);
    caughtUp(desk, release(desk));
    revertAct(desk, 'Added');
    expect([formsOf(desk), problemsIn(desk.corpus.path)]).toEqual([[ALLOWED, POSSIBLE], []]);
  });

  it('with its decisions, says why it stays, and lets it go with its last use', () => {
    const desk = Desk.withGold();
    add(desk, 'a1');
    desk.choose('a2', 3, COLLEAGUE);
    const stays = [expect.stringMatching(/stays for as long as a decision/)];
    expect([revertAct(desk, 'Added').warnings, history(desk).at(-1).warnings]).toEqual([stays, stays]);
    expect([desk.view('a1').label, formsOf(desk).length]).toEqual([1, 3]);
    desk.choose('a2', 1);
    expect([formsOf(desk).length, history(desk).at(-1).warnings]).toEqual([2, []]);
    expect(problemsIn(desk.corpus.path)).toEqual([]);
  });

  it('takes the votes that a parser drew from its traits along', () => {
    const desk = Desk.withGold();
    importOutput(desk, outputFor({ a1: VERB }));
    const verb = { ...described(THIRD), traits: { partsOfSpeech: ['VERB'] } };
    for (const [digit, pointed] of [
      [1, ALLOWED],
      [2, POSSIBLE],
    ])
      editAnalysis(desk.corpus, EXPERT, 'אפשר', digit, {
        ...described(pointed),
        traits: { partsOfSpeech: ['AUX'] },
      });
    caughtUp(desk, addAnalysis(desk.corpus, EXPERT, 'אפשר', verb, []));
    expect(votesOn(desk, 'a1').udpipe).toBe(THIRD);
    caughtUp(desk, desk.undo());
    expect([formsOf(desk).length, votesOn(desk, 'a1')]).toEqual([2, { gold: ALLOWED }]);
  });
});

it('agrees with two plain stacks under any run of every kind of act, undos and redos', async () => {
  const sheetOf = ({ corpus }) => importsOf(corpus).find(({ what }) => what.endsWith('votes.csv'));
  const digitsOf = ({ corpus }) => corpus.inventory.analysesOf('אפשר').map(({ digit }) => digit);
  const pick = (items, n) => items[n % items.length];
  const acts = {
    choose: (desk, n) => desk.choose('a1', pick(digitsOf(desk), n)),
    confirm: (desk, n) => confirm(desk.corpus, EXPERT, [desk.view(pick(['a1', 'p1'], n)).id], []),
    add: (desk) => desk.corpus.inventory.all().get('אפשר').length < 3 && add(desk, 'p1'),
    merge: (desk) =>
      digitsOf(desk).length > 1 && mergeAnalysis(desk.corpus, EXPERT, 'אפשר', ...digitsOf(desk)),
    map: (desk, n) => {
      const [{ id }] = parsesOf(desk.corpus, 'אפשר', 0).parses;
      mapParses(desk.corpus, EXPERT, [{ parse: id, reading: pick([null, ...digitsOf(desk)], n) }]);
    },
    toggle: (desk) => withdraw(desk, sheetOf(desk).id, sheetOf(desk).withdrawn !== null),
    rename: (desk, n) => {
      const [first] = taggersOf(desk.corpus).taggers;
      const to = pick(['B', 'C'], n);
      if (first && first.name !== to) rename(desk, first.name, to);
    },
    part: (desk) =>
      renamesIn(desk.corpus)
        .slice(0, 1)
        .map(({ id }) => partTaggers(desk.corpus, EXPERT, id, quietly)),
    revert: (desk, n) => {
      const item = pick(
        history(desk).filter(({ isReversal, text }) => !isReversal && !/^(Added|Merged)/.test(text)),
        n,
      );
      if (item) revert(desk.corpus, EXPERT, { batch: item.batch, restore: item.undone > 0 });
    },
  };
  const state = (desk) => [
    desk
      .views()
      .map(({ label, votes, decisions }) => [
        label,
        decisions,
        votes.toSorted((a, b) => a.source.name.localeCompare(b.source.name)),
      ]),
    formsOf(desk),
    desk.corpus.parses.mappingsOf('אפשר'),
    sheetOf(desk).withdrawn,
    renamesIn(desk.corpus),
  ];
  const step = fc.tuple(
    fc.oneof(fc.constantFrom(...Object.keys(acts)), fc.constantFrom('undo', 'undo', 'redo')),
    fc.nat(5),
  );
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (steps) => {
      const desk = withSheet();
      importOutput(desk, outputFor({ a1: VERB }));
      const [past, future] = [[], []];
      for (const [name, n] of steps) {
        const [before, length] = [state(desk), history(desk).length];
        if (name in acts) {
          caughtUp(desk, acts[name](desk, n));
          if (history(desk).length === length) continue;
          past.push(before);
          future.length = 0;
          continue;
        }
        const [from, to] = name === 'undo' ? [past, future] : [future, past];
        const change = caughtUp(desk, desk[name]());
        expect(change === null).toBe(from.length === 0);
        expect(state(desk)).toEqual(from.pop() ?? before);
        if (change) to.push(before);
      }
      expect(problemsIn(desk.corpus.path)).toEqual([]);
    }),
    { numRuns: 25 },
  );
});
