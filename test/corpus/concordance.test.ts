import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it, onTestFinished } from 'vitest';
import { seededRandom } from '../../bench/accuracy/random.ts';
import { STATES } from '../../src-main/concepts/index.ts';
import { SORTS, type Filter, type Sort } from '../../src-main/corpus/search/concordance.ts';
import { splitQuery, expandPrefixes } from '../../src-main/hebrew/search.ts';
import { listImports, withdrawImport } from '../../src-main/replication/withdraw-import.ts';
import * as acts from '../../src-main/review/decisions.ts';
import { scratchFile } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, line, POSSIBLE, quietly } from '../support/workspace.ts';

it('pages by risk in the order of a full sort, among decided, disputed and conflicted sentences', async () => {
  const workspace = await Workspace.withGold();
  await workspace.importVotes([
    ['a1', 'A', POSSIBLE],
    ['p2', 'A', ALLOWED],
    ['p3', 'A', POSSIBLE],
    ['t1', 'A', ALLOWED],
  ]);
  await workspace.import(workspace.folder, { as: 'tagger', source: 'B' });
  await workspace.import(scratchFile('rival.csv', `sentence,label\n${line('a3')},${POSSIBLE}\n`), {
    as: 'gold',
  });
  workspace.choose('a1', 2);
  workspace.choose('p3', 2);
  expect(workspace.view('a3').conflicts).toEqual(['folders']);

  const { concordance } = workspace.corpus;
  for (const filter of [
    {},
    { homograph: 'אפשר', label: 2 },
    { states: ['undecided'] },
    { states: ['disputed'] },
  ]) {
    const pages = [0, 2, 4, 6].flatMap((offset) =>
      concordance.listKeys(filter, 'risk', { offset, limit: 2 }),
    );
    expect(pages).toEqual(concordance.listKeys(filter, 'risk'));
  }
});

const WORDS = { אפשר: [ALLOWED, POSSIBLE], ספר: ['סֵפֶר', 'סָפַר'], עם: ['עַם', 'עִם'] };
/** From common to rare. Some only hold another's letters, and some are cut or folded by the tokenizer. */
const VOCABULARY = [
  'של',
  'שלום',
  'וּשֶׁל',
  'בית',
  'שבבית',
  'בית-ספר',
  'של,',
  'Café',
  'צה"ל',
  'ילדים',
  'של־כך',
  'נדיר',
];

/** 3,000 sentences, with decisions, marks, an edited text, and a withdrawn import between two that stand. */
async function buildVariedCorpus(): Promise<Workspace> {
  const workspace = new Workspace();
  const random = seededRandom(3);
  const pick = (items, skew = 1) => items[Math.floor(random() ** skew * items.length)];
  const importSheet = async (name: string, rows: number): Promise<void> => {
    const body = Array.from({ length: rows }, (_, n) => {
      const [form, pointed] = pick(Object.entries(WORDS), 2);
      const sentence = `${name}${n} ${pick(VOCABULARY, 4)} ‡${form}‡ ${pick(VOCABULARY, 4)}`;
      return [sentence, ...'ABC'.split('').map(() => pick(pointed, 4))];
    });
    await workspace.import(scratchFile(`${name}.csv`, Papa.unparse([['sentence', 'A', 'B', 'C'], ...body])));
  };
  await importSheet('first', 2500);
  await importSheet('gone', 200);
  const [{ id: gone }] = listImports(workspace.corpus);
  await importSheet('last', 500);
  withdrawImport(workspace.corpus, EXPERT, { id: gone, restore: false }, quietly);

  const views = workspace.views();
  const some = (share: number): string[] => views.filter(() => random() < share).map(({ id }) => id);
  const readings = some(0.2).map((id) => ({ id, reading: pick([1, 2]) }));
  acts.decideEach(workspace.corpus, EXPERT, readings);
  acts.markHard(workspace.corpus, { ...EXPERT, who: 'other', whoId: 'id of other' }, some(0.01), true);
  for (const id of some(0.005)) acts.flag(workspace.corpus, EXPERT, id, true);
  for (const id of some(0.005)) acts.note(workspace.corpus, EXPERT, id, 'note');
  for (const { id, homograph } of views.slice(0, 3))
    acts.rewrite(workspace.corpus, EXPERT, id, `${id} נדיר ‡${homograph}‡ בית`);
  return workspace;
}

/** Reads every row, and leaves only the tokenizing to SQLite. */
function listNaively(database: Database.Database, rows, filter: Filter, sort: Sort): number[] {
  const { homograph, ids, label, minRisk = 0, maxRisk = 1, decidedBy, neighbour } = filter;
  const holders = splitQuery(filter.text ?? '').map((word) => {
    const query = expandPrefixes(word).map((form) => `"${form.replaceAll('"', '""')}"`);
    return new Set(database.prepare('SELECT rowid FROM occurrence_text(?)').pluck().all(query.join(' OR ')));
  });
  const isIn = (row, state: string): boolean => {
    if (state === 'undecided') return !row.decided && !row.deleted;
    return state === 'disputed'
      ? row.conflicted || ((row.disputed || row.suspected) && !row.decided)
      : row[state];
  };
  const compare = (a, b): number => (a < b ? -1 : a > b ? 1 : 0);
  const columns = {
    risk: ['safety'],
    before: ['homograph_id', 'word_before', 'word_after'],
    after: ['homograph_id', 'word_after', 'word_before'],
    arrival: [],
  }[sort];
  return rows
    .filter(
      (row) =>
        (homograph === undefined || row.form === homograph) &&
        (ids?.includes(row.hash) ?? true) &&
        (label === undefined || (row.label ?? 'none') === label) &&
        row.risk >= minRisk &&
        row.risk <= maxRisk &&
        (decidedBy === undefined || row.decided_by === decidedBy) &&
        (!neighbour ||
          new RegExp(`^${neighbour.word.replace('*', '.*')}$`).test(row[`word_${neighbour.side}`])) &&
        (filter.states ?? []).every((state) => isIn(row, state)) &&
        (filter.votes ?? []).every(({ answer }) =>
          answer === 'against' ? row.label !== null && row.vote !== row.label : row.vote === answer,
        ) &&
        holders.every((keys) => keys.has(row.id)),
    )
    .sort((a, b) => columns.reduce((order, name) => order || compare(a[name], b[name]), 0) || a.id - b.id)
    .map(({ id }) => id);
}

it('gives the pages and counts of a naive query, whether the matches are few or many', async () => {
  const { corpus } = await buildVariedCorpus();
  const database = new Database(corpus.path, { readonly: true });
  onTestFinished(() => void database.close());
  const rows = database
    .prepare<[], { hash: string }>(
      `SELECT o.*, a.*, form, -risk AS safety, (SELECT answer FROM vote JOIN source ON source.id = source_id
         WHERE occurrence_id = o.id AND name = 'A') AS vote
       FROM occurrence o JOIN assessment a ON occurrence_id = o.id JOIN homograph h ON h.id = o.homograph_id`,
    )
    .all();
  const seldom = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 6 }, value);
  const word = fc.constantFrom(...VOCABULARY, 'cafe', 'ספר', 'first7', 'gone7', 'איננו');
  const filters = fc.record({
    homograph: fc.constantFrom(undefined, undefined, undefined, ...Object.keys(WORDS), 'אין'),
    text: fc.array(word, { maxLength: 2 }).map((words) => words.join(' ')),
    ids: seldom(
      fc.integer({ min: 1, max: 400 }).map((n) => rows.filter((_, i) => i % n === 0).map(({ hash }) => hash)),
    ),
    label: seldom(fc.constantFrom(1, 2, 'none')),
    minRisk: seldom(fc.constantFrom(0.001, 0.2)),
    maxRisk: seldom(fc.constantFrom(0.01, 0.5)),
    decidedBy: seldom(fc.constantFrom('expert', 'other')),
    states: fc.oneof(fc.constant(undefined), fc.subarray([...STATES], { maxLength: 2 })),
    votes: seldom(fc.constantFrom('against', 2).map((answer) => [{ source: 'A', answer }])),
    neighbour: seldom(
      fc.record({
        side: fc.constantFrom('before', 'after'),
        word: fc.constantFrom('של', 'של*', '*ים', 'נדיר'),
      }),
    ),
  });
  const pages = fc.record({
    offset: fc.constantFrom(0, 0, 3, 40, 160, 2000),
    limit: fc.constantFrom(1, 2, 5, 50),
  });
  await fc.assert(
    fc.property(filters, fc.constantFrom(...SORTS), pages, (filter, sort, page) => {
      const expected = listNaively(database, rows, filter, sort);
      expect(corpus.concordance.listKeys(filter, sort, page)).toEqual(
        expected.slice(page.offset, page.offset + page.limit),
      );
      expect(corpus.concordance.listKeys(filter, sort)).toEqual(expected);
      expect(corpus.concordance.count(filter)).toBe(expected.length);
    }),
    { numRuns: 400 },
  );
});
