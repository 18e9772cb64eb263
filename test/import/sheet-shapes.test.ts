// Known votes are written in every layout of a sheet, among distractions. They come back exactly, or the import asks.
import * as fc from 'fast-check';
import { writeXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { zipOf } from '../formats/support.ts';
import { scratchFile, writeTree } from '../support/files.ts';
import { ALLOWED, line, POSSIBLE, Workspace } from '../support/workspace.ts';

const FORMS = [ALLOWED, POSSIBLE];
const NAMES = ['Noa', 'Gil', 'שירה', 'Tal Oren', 'tagger 2', 'עומר'];

/** Each gives a row's cell from its number and its first answer. Only the listed headings are Magiah's to know. */
const DISTRACTIONS = [
  [['id', 'מספר', 'row no'], (row) => row + 1],
  [['agree', 'הסכימו', 'unanimous', 'בסדר'], (row) => Number(row % 3 > 0)],
  [['confidence', 'ודאות', 'stars'], (row) => 3 - (row % 3)],
  [['round', 'סבב', 'lap'], () => 1],
  [['final', 'predicted', 'תיוג מוצע', 'Noa old'], (_, answer) => answer],
  [['options', 'אפשרויות'], (row) => FORMS[row]],
  [['option 1', 'אפשרות ב'], () => POSSIBLE],
  [['notes', 'theme'], (row) => ['hard to say', 'news', ''][row % 3]],
];

const votes = fc
  .record({
    taggers: fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 3 }),
    // A tab gets half. Under four rows, a column of digits cannot be told from a tagger's.
    rows: fc.integer({ min: 8, max: 10 }),
  })
  .chain(({ taggers, rows }) => {
    const slip = fc.constantFrom(0, 0, 0, 0, 1, null);
    const slips = fc.array(slip, { minLength: rows - 6, maxLength: rows - 6 });
    // Everyone agrees on the first six sentences, since taggers in digits who disagree on half raise a question.
    const toAnswers = (some) =>
      [0, 0, 0, 0, 0, 0, ...some].map((one, row) => (one === null ? null : FORMS[(row + one) % 2]));
    return fc.record(Object.fromEntries(taggers.map((name) => [name, slips.map(toAnswers)])), {
      noNullPrototype: true,
    });
  });

const style = fc.record({
  distractions: fc
    .shuffledSubarray(DISTRACTIONS, { maxLength: 3 })
    .chain((some) =>
      fc.tuple(
        ...some.map(([headings, cell]) => fc.constantFrom(...headings).map((heading) => [heading, cell])),
      ),
    ),
  sentence: fc.constantFrom('sentence', 'משפט', 'Text'),
  label: fc.constantFrom('label', 'תיוג', 'מה הניקוד?', 'verdict'),
  tagger: fc.constantFrom('tagger', 'שם המתייג', 'who'),
  blank: fc.constantFrom('', 'NA', '#N/A'),
  inDigits: fc.boolean(),
  extension: fc.constantFrom('csv', 'tsv', 'xlsx'),
  sharedName: fc.constantFrom('labels', 'winter'),
  isZipped: fc.boolean(),
  hasCopy: fc.boolean(),
});

/** Takes `[row, cells]` for each line, where the first of the cells is an answer. */
function buildTable(headings, lines, { sentence, distractions, blank, inDigits }, answerColumns = 1) {
  const format = (answer) => (answer === null ? blank : inDigits ? FORMS.indexOf(answer) + 1 : answer);
  return [
    [sentence, ...headings, ...distractions.map(([heading]) => heading)],
    ...lines.map(([row, cells]) => [
      line(`s${row}`),
      ...cells.map((cell, index) => (index < answerColumns ? format(cell) : cell)),
      ...distractions.map(([, cell]) => cell(row, cells[0]) ?? ''),
    ]),
  ];
}

const buildOwn = (answers, style) =>
  buildTable(
    [style.label],
    answers.map((answer, row) => [row, [answer]]),
    style,
  );

/** Each gives the files, as their tables by tab, by path without extension. */
const LAYOUTS = {
  'a column for each tagger': (votes, style) => {
    const columns = Object.values(votes);
    const lines = columns[0].map((_, row) => [row, columns.map((answers) => answers[row])]);
    return { team: { Sheet1: buildTable(Object.keys(votes), lines, style, columns.length) } };
  },
  'a row for each answer': (votes, style) => {
    const lines = Object.entries(votes).flatMap(([name, answers]) =>
      answers.map((answer, row) => [row, [answer, row % 2 ? name.toUpperCase() : name]]),
    );
    return { team: { Sheet1: buildTable([style.label, style.tagger], lines, style) } };
  },
  'a tab for each tagger': (votes, style) => ({
    team: Object.fromEntries(
      Object.entries(votes).map(([name, answers]) => [name, buildOwn(answers, style)]),
    ),
  }),
  'a file for each tagger': (votes, style) =>
    Object.fromEntries(
      Object.entries(votes).map(([name, answers]) => [name, { Sheet1: buildOwn(answers, style) }]),
    ),
  'a file for each tagger, with tabs for topics': (votes, style) =>
    Object.fromEntries(
      Object.entries(votes).map(([name, answers]) => {
        const [header, ...rows] = buildOwn(answers, style);
        return [name, { sport: [header, ...rows.slice(0, 4)], שירים: [header, ...rows.slice(4)] }];
      }),
    ),
  'a folder for each tagger': (votes, style) =>
    Object.fromEntries(
      Object.entries(votes).map(([name, answers]) => [
        `${name}/${style.sharedName}`,
        { Sheet1: buildOwn(answers, style) },
      ]),
    ),
};

async function writeFiles(layout, { extension, isZipped, hasCopy }) {
  const files = {};
  for (const [name, tabs] of Object.entries(layout)) {
    const sheets = Object.entries(tabs).map(([name, rows]) => ({ name, rows }));
    const type = sheets.length > 1 ? 'xlsx' : extension;
    files[`${name}.${type}`] =
      type === 'xlsx'
        ? await writeXlsx({ sheets })
        : Papa.unparse(sheets[0].rows, { delimiter: type === 'tsv' ? '\t' : ',' });
    if (hasCopy) files[`${name} (1).${type}`] = files[`${name}.${type}`];
  }
  return isZipped ? scratchFile('returned.zip', zipOf(files)) : writeTree(files);
}

const listVotes = (workspace) =>
  workspace
    .views()
    .flatMap(({ sentence, votes }) =>
      votes.flatMap(({ source, answer }) =>
        source.kind === 'tagger'
          ? `${/s\d+/.exec(sentence.before)} ${source.name.toLowerCase()} ${FORMS[answer - 1] ?? answer}`
          : [],
      ),
    );

const listExpected = (votes) =>
  Object.entries(votes).flatMap(([name, answers]) =>
    answers.flatMap((answer, row) => (answer === null ? [] : `s${row} ${name.toLowerCase()} ${answer}`)),
  );

const RUNS = Number(process.env.MAGIAH_RUNS ?? 25);

it.each(Object.keys(LAYOUTS))('%s gives exactly its votes, or a question', async (name) => {
  let imported = 0;
  await fc.assert(
    fc.asyncProperty(votes, style, async (votes, style) => {
      const workspace = await Workspace.withGold();
      const path = await writeFiles(LAYOUTS[name](votes, style), style);
      const refusal = await workspace.import(path).then(
        () => null,
        ({ message }) => message,
      );
      if (refusal === null) imported++;
      else expect(refusal).toMatch(/\(likely\): --(column|tagger|keep) /);
      expect(listVotes(workspace).sort()).toEqual(refusal === null ? listExpected(votes).sort() : []);
      workspace.dispose();
    }),
    { numRuns: RUNS },
  );
  expect(imported).toBeGreaterThan(RUNS / 5);
});

it.each(Object.keys(LAYOUTS))('%s raises no question where it is clean', async (name) => {
  const clean = style.map((one) => ({
    ...one,
    distractions: [],
    tagger: 'tagger',
    sharedName: 'labels',
    hasCopy: false,
  }));
  await fc.assert(
    fc.asyncProperty(votes, clean, async (votes, style) => {
      const workspace = await Workspace.withGold();
      await workspace.import(await writeFiles(LAYOUTS[name](votes, style), style));
      expect(listVotes(workspace).sort()).toEqual(listExpected(votes).sort());
      workspace.dispose();
    }),
    { numRuns: RUNS / 2.5 },
  );
});
