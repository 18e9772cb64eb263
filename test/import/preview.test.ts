import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { listBackups } from '../../src-main/corpus/backups/backups.ts';
import { previewImport } from '../../src-main/import/preview.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { magiah } from '../e2e/support/app.ts';
import { zipOf } from '../formats/support.ts';
import { MODAL, outputFor, VERB } from '../parsers/support.ts';
import { COLLEAGUE, loadContents, copyWorkspace, THIRD, withdraw } from '../replication/support.ts';
import { readTree, scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  GOLD,
  line,
  lines,
  POSSIBLE,
  quietly,
} from '../support/workspace.ts';

const preview = (workspace, paths, options = {}) =>
  previewImport(workspace.corpus, { paths: [paths].flat(), ...options }, quietly);
const sheet = (header, ...rows) =>
  scratchFile('dana.csv', [header, ...rows.map(([tag, ...cells]) => [line(tag), ...cells])].join('\n'));
const goldFolder = (files) => writeTree(files, join(scratchFolder(), 'gold'));
const readCorpusBytes = ({ corpus }) =>
  [corpus.path, `${corpus.path}-wal`]
    .filter(existsSync)
    .map((path) => readFileSync(path, 'base64'))
    .join('');

it('counts what the import then adds, for each kind of file, and writes nothing', async () => {
  const other = new Workspace();
  await other.importVotes([['z', 'Z', 'אֻפְשַׁר']]);
  const exported = other.export(join(scratchFolder(), 'other.jsonl')).path;
  const workspace = new Workspace();
  const imports = [
    // The digits of the sheet are those that the folder brings.
    [goldFolder(GOLD), sheet('sentence,A,B', ['a1', 1, 2], ['new', 2, ''])],
    [sheet('sentence,A', ['a1', 1], ['new', 1], ['newer', 'אַפְשֵׁר'])],
    [scratchFile('set.zip', zipOf({ ...GOLD, [ALLOWED_FILE]: lines('a1', 'zipped') }))],
    [exported],
  ];
  const superseded = [];
  for (const paths of imports) {
    const before = readCorpusBytes(workspace);
    const { superseded: count, ...counts } = (await preview(workspace, paths, { keep: [{ answers: 'new' }] }))
      .counts;
    expect(readCorpusBytes(workspace)).toEqual(before);
    expect(await workspace.import(paths, { keep: [{ answers: 'new' }] })).toMatchObject(counts);
    superseded.push(count);
  }
  expect(superseded).toEqual([0, 1, 0, 0]);
});

it('shows each column and every label, also those that stop the import', async () => {
  const path = sheet(
    'משפט,Dana,Noa,notes',
    ['x', 1, 'p', 'hm'],
    ['y', 'maybe', 'q', ''],
    ['z', 'אֻפְשַׁר', 'p', ''],
    ['w', 7, '', ''],
  );
  const { files, counts, problems, warnings } = await preview(await Workspace.withGold(), path);
  expect(files[0].sheets[0].columns.map(({ use }) => use)).toEqual(['sentence', 'label', 'ignore', 'ignore']);
  expect(files[0].labels.map(({ label, meaning, isNew }) => [label, meaning, isNew])).toEqual([
    ['1', ALLOWED, false],
    ['maybe', null, false],
    ['אֻפְשַׁר'.normalize(), 'אֻפְשַׁר'.normalize(), true],
    ['7', null, false],
  ]);
  expect(counts).toBeNull();
  expect(problems).toEqual([expect.stringMatching(/line 3: the label "maybe"/)]);
  expect(warnings).toEqual([expect.stringMatching(/column "Noa" .* was passed over/)]);
});

it('lets the user override columns by heading or by number, and says what it could not find', async () => {
  const workspace = await Workspace.withGold();
  const path = sheet('utterance,label,label,', ['x', 1, 2, 0]);
  expect((await preview(workspace, path)).files[0].sheets[0].columns.map(({ column }) => column)).toEqual([
    'utterance',
    '2',
    '3',
    '4',
  ]);
  const uses = { Utterance: 'sentence', 2: 'ignore', 4: 'ignore', typo: 'word' };
  const report = await workspace.import(path, {
    columns: Object.entries(uses).map(([column, use]) => ({ column, use })),
    labels: [{ label: '9', meaning: 'other' }],
  });
  expect(workspace.view('x').votes.map(({ answer }) => answer)).toEqual([2]);
  expect(report.warnings).toEqual(['No sheet has a column "typo".', 'No answer has the label "9".']);
});

it('is the dry run of the command line, which creates no corpus', async () => {
  const corpus = join(scratchFolder(), 'new.magiah');
  const dryRun = (...options) =>
    magiah('import', corpus, sheet('text,verdict', ['x', 'a=b']), '--dry-run', ...options);
  await expect(dryRun()).rejects.toThrow(/line 2: the label "a=b"/);
  const printed = await dryRun('--column', 'verdict=label', '--label', `אפשר::a=b=${POSSIBLE}`);
  expect(printed).toContain(`label "a=b", 1 time: ${POSSIBLE} (a new analysis)`);
  expect(printed).toContain('Would add 1 homograph, 1 analysis, 1 occurrence, 1 vote. Sources: dana.');
  expect(existsSync(corpus)).toBe(false);
});

it("shows the labels that a colleague's JSONL changes, although it adds nothing", async () => {
  const ours = await Workspace.withGold();
  await ours.importVotes([['t1', 'A', ALLOWED]]);
  await ours.importVotes([['t1', 'A', POSSIBLE]]);
  const theirs = copyWorkspace(ours);
  withdraw(theirs);
  const { path } = theirs.export(join(scratchFolder(), 'theirs.jsonl'));

  expect(await preview(ours, path)).toMatchObject({
    counts: { occurrences: 0, votes: 0, logEntries: 0 },
    effects: { changes: [{ was: POSSIBLE, label: ALLOWED, count: 1 }] },
  });
  const printed = await magiah('import', ours.corpus.path, path, '--dry-run');
  expect(printed).not.toContain('Nothing new');
  expect(printed).toMatch(new RegExp(`${POSSIBLE}.*${ALLOWED}`));
  expect(await magiah('import', ours.corpus.path, path)).toContain('1 withdrawal or rename');
  expect(ours.view('t1').label).toBe(1);
  expect(await magiah('import', ours.corpus.path, path)).toContain('Nothing new');
});

it('counts two folders named gold as two sources', async () => {
  const workspace = new Workspace();
  const paths = [GOLD, { [ALLOWED_FILE]: lines('b1', 'b2') }].map(goldFolder);
  const { superseded, ...counts } = (await preview(workspace, paths)).counts;
  expect([superseded, counts.sources]).toEqual([0, ['gold', 'gold (2)']]);
  expect(await workspace.import(paths)).toMatchObject(counts);
});

it('knows a gold folder that was copied along with the corpus', async () => {
  const home = scratchFolder();
  const original = new Workspace(join(home, 'ours.magiah'));
  await original.import(writeTree(GOLD, join(home, 'gold')));
  const elsewhere = scratchFolder();
  const folder = writeTree(GOLD, join(elsewhere, 'gold'));
  const copy = copyWorkspace(original, join(elsewhere, 'ours.magiah'));
  expect((await preview(copy, folder)).counts).toMatchObject({ votes: 0, sources: ['gold'] });
});

it("counts a parser's and a diacritizer's votes, and those that they supersede", async () => {
  const workspace = await Workspace.withGold();
  const pointed = (form) => scratchFile('pointed.txt', line('a1', form).replaceAll('‡', ''));
  await workspace.import(pointed(ALLOWED), { as: 'diacritizer' });
  expect((await preview(workspace, pointed(POSSIBLE), { as: 'diacritizer' })).counts).toMatchObject({
    votes: 1,
    superseded: 1,
    sources: ['pointed'],
  });
  const parses = scratchFile('udpipe.conllu', outputFor({ a1: VERB, p1: MODAL }));
  expect((await preview(workspace, parses)).counts).toMatchObject({ votes: 2, sources: ['udpipe'] });
});

it('lists the first problem of each file, and goes on with the analyses of the files before', async () => {
  const paths = [
    goldFolder(GOLD),
    scratchFile('paper.csv', '%PDF-1.7'),
    sheet('sentence,label', ['x', 1], ['y', 'maybe'], ['z', 'perhaps']),
    scratchFile('votes.csv', `sentence,tagger,label\n${line('x')},gold,1`),
    scratchFile('votes.csv', `sentence,tagger,label\n${line('x')},B,2`),
  ];
  const { files, problems } = await preview(new Workspace(), paths);
  expect(problems).toEqual([
    expect.stringContaining('this is a document'),
    expect.stringMatching(/line 3: the label "maybe"/),
    expect.stringContaining('belongs to'),
  ]);
  expect(files.at(-1).labels).toMatchObject([{ label: '2', meaning: POSSIBLE }]);
});

it('neither waits for a job nor sees what the job has staged, and runs beside another preview', async () => {
  const workspace = await Workspace.withGold();
  const { corpus } = workspace;
  const path = sheet('sentence,A', ['x', THIRD]);
  const previews = await corpus.withJobLock(quietly, () =>
    corpus.stageAndPublish('glosses', (changeset) => {
      changeset.stage([THIRD], (pointed) => changeset.inventory.addAnalysis('אפשר', { pointed }));
      return Promise.all([preview(workspace, path), preview(workspace, path)]);
    }),
  );
  expect(previews.map(({ counts }) => counts.analyses)).toEqual([1, 1]);
});

it('leaves no copy when it is cancelled, and clears away those of killed previews', async () => {
  const copies = writeTree({ 'preview-killed/copy.magiah': '' }, userPath('cache', 'copies'));
  utimesSync(join(copies, 'preview-killed'), 0, 0);
  const cancel = (stage) => {
    if (stage === 'storing') throw new Cancelled('Cancelled.');
  };
  const request = { paths: [goldFolder(GOLD)] };
  await expect(previewImport(new Workspace().corpus, request, cancel)).rejects.toThrow(Cancelled);
  expect(readdirSync(copies)).toEqual([]);
});

it('agrees with the import that follows it, and changes nothing, after any imports', async () => {
  const rows = fc.uniqueArray(
    fc.tuple(fc.constantFrom('a1', 'a2', 'p1', 'n1', 'n2'), fc.constantFrom(ALLOWED, POSSIBLE, THIRD)),
    { minLength: 1, selector: ([tag]) => tag },
  );
  const toGoldFiles = (rows) =>
    Object.fromEntries(
      [ALLOWED, POSSIBLE, THIRD].map((form) => [
        `אפשר/${form}.txt`,
        lines(...rows.flatMap(([tag, label]) => (label === form ? tag : []))),
      ]),
    );
  const toColleaguesFile = (name) => async (rows, workspace) => {
    const theirs = copyWorkspace(workspace);
    withdraw(theirs);
    await theirs.import(sheet('sentence,C', ...rows));
    theirs.choose(rows[0][0], 'other', COLLEAGUE);
    return theirs.export(join(scratchFolder(), name)).path;
  };
  const writers = {
    'sheet of A': (rows) => sheet('sentence,A', ...rows),
    'sheet of B': (rows) => sheet('sentence,B', ...rows),
    'new folder': (rows) => goldFolder(toGoldFiles(rows)),
    'edited folder': (rows, { folder }) => writeTree(toGoldFiles(rows), folder),
    archive: (rows) => scratchFile('set.zip', zipOf(toGoldFiles(rows))),
    parses: (rows) =>
      scratchFile(
        'udpipe.conllu',
        outputFor(Object.fromEntries(rows.map(([tag, form]) => [tag, form === ALLOWED ? VERB : MODAL]))),
      ),
    jsonl: toColleaguesFile('theirs.jsonl'),
    tasks: toColleaguesFile('theirs.json'),
  };
  const files = fc.array(fc.tuple(fc.constantFrom(...Object.keys(writers)), rows), {
    minLength: 1,
    maxLength: 3,
  });
  const outcomes = new Set();

  await fc.assert(
    fc.asyncProperty(fc.array(files, { minLength: 1, maxLength: 3 }), async (imports) => {
      const workspace = await Workspace.withGold();
      await workspace.importVotes([['a1', 'A', POSSIBLE]]);
      for (const wanted of imports) {
        const paths = [];
        for (const [kind, rows] of wanted) paths.push(await writers[kind](rows, workspace));
        const folders = [workspace.folder, ...paths.filter((path) => statSync(path).isDirectory())];
        const observe = () => ({
          bytes: readCorpusBytes(workspace),
          contents: loadContents(workspace),
          beside: readdirSync(dirname(workspace.corpus.path)),
          gold: folders.map((folder) => [readTree(folder), readdirSync(folder)]),
          backups: listBackups(workspace.corpus.path),
        });
        const before = observe();
        const { counts, problems, effects } = await preview(workspace, paths);
        expect(observe()).toEqual(before);
        expect(readdirSync(userPath('cache', 'copies'))).toEqual([]);

        outcomes.add(problems.length > 0 ? 'refused' : effects ? 'merged' : 'added');
        if (problems.length > 0) await expect(workspace.import(paths)).rejects.toThrow(problems[0]);
        else
          expect({ ...(await workspace.import(paths)), superseded: counts.superseded }).toMatchObject(counts);
      }
    }),
    { numRuns: Number(process.env.MAGIAH_MODEL_RUNS ?? 25) },
  );
  expect(outcomes).toEqual(new Set(['added', 'merged', 'refused']));
});
