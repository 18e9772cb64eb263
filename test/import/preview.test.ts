import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { previewImport } from '../../src-main/import/preview.ts';
import { magiah } from '../e2e/support/app.ts';
import { zipOf } from '../formats/support.ts';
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
import { scratchFile, scratchFolder, writeTree } from '../support/files.ts';

const previewOf = (workspace, paths, options = {}) =>
  previewImport(workspace.corpus, { paths: [paths].flat(), ...options }, quietly);
const sheet = (header, ...rows) =>
  scratchFile('dana.csv', [header, ...rows.map(([tag, ...cells]) => [line(tag), ...cells])].join('\n'));
const bytesOf = ({ corpus }) =>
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
    [writeTree(GOLD, join(scratchFolder(), 'gold')), sheet('sentence,A,B', ['a1', 1, 2], ['new', 2, ''])],
    [sheet('sentence,A', ['a1', 1], ['new', 1], ['newer', 'אַפְשֵׁר'])],
    [scratchFile('set.zip', zipOf({ ...GOLD, [ALLOWED_FILE]: lines('a1', 'zipped') }))],
    [exported],
  ];
  const superseded = [];
  for (const paths of imports) {
    const before = bytesOf(workspace);
    const { superseded: count, ...counts } = (await previewOf(workspace, paths)).counts;
    expect(bytesOf(workspace)).toEqual(before);
    expect(await workspace.import(paths)).toMatchObject(counts);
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
  const { files, counts, problems, warnings } = await previewOf(await Workspace.withGold(), path);
  expect(files[0].sheets[0].columns.map(({ use }) => use)).toEqual(['sentence', 'votes', 'ignore', 'ignore']);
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

it('lets the user settle columns by heading or by number, and says what it could not find', async () => {
  const workspace = await Workspace.withGold();
  const path = sheet('utterance,label,label,', ['x', 1, 2, 0]);
  expect((await previewOf(workspace, path)).files[0].sheets[0].columns.map(({ column }) => column)).toEqual([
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
