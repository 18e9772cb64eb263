import { join } from 'node:path';
import { expect, it } from 'vitest';
import { previewImport } from '../../src-main/import/preview.ts';
import { magiah } from '../e2e/support/app.ts';
import { latestImport, withdraw } from '../replication/support.ts';
import { scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { ALLOWED, line, POSSIBLE, quietly, Workspace } from '../support/workspace.ts';

const sheet = (tag, heading = 'fine') =>
  [
    `sentence,Noa,Gil,${heading}`,
    `${line(`${tag}1`)},${ALLOWED},${ALLOWED},1`,
    `${line(`${tag}2`)},${POSSIBLE},${ALLOWED},0`,
  ].join('\n');
const fileOf = (...args) => scratchFile('team.csv', sheet(...args));
const IGNORED = { columns: [{ column: 'fine', use: 'ignore' }] };

it('shows a question with its likely answer and examples, and imports nothing until it is answered', async () => {
  const [workspace, path] = [new Workspace(), fileOf('a')];
  const { questions, problems, counts } = await previewImport(workspace.corpus, { paths: [path] }, quietly);
  expect(questions).toMatchObject([
    { file: path, isRemembered: false, choices: [{ overrides: IGNORED }, {}] },
  ]);
  expect(questions[0].examples[1]).toEqual([line('a2'), '0']);
  expect(counts).toBeNull();
  await expect(workspace.import(path)).rejects.toThrow(problems[0]);
  expect(workspace.stats().occurrences).toBe(0);
});

it('asks once of several files that have one shape', async () => {
  const paths = [writeTree({ 'a.csv': sheet('a'), 'b.csv': sheet('b') })];
  expect((await previewImport(new Workspace().corpus, { paths }, quietly)).questions).toHaveLength(1);
});

it('remembers an answer for the next file of that shape, until its import is withdrawn', async () => {
  const workspace = new Workspace();
  await workspace.import(fileOf('a'), IGNORED);
  const first = latestImport(workspace);
  workspace.restart();
  const next = await workspace.import(fileOf('b'));
  expect(next).toMatchObject({
    sources: ['Noa', 'Gil'],
    warnings: [expect.stringContaining('as in an earlier import')],
  });
  await expect(workspace.import(fileOf('c', 'good'))).rejects.toThrow('"good" hold?');

  withdraw(workspace, first);
  await expect(workspace.import(fileOf('c'))).rejects.toThrow('"fine" hold?');
});

it('takes a later answer over the remembered one, and remembers none from a preview', async () => {
  const workspace = new Workspace();
  await previewImport(workspace.corpus, { paths: [fileOf('a')], ...IGNORED }, quietly);
  await expect(workspace.import(fileOf('a'))).rejects.toThrow('"fine" hold?');
  await workspace.import(fileOf('a'), IGNORED);
  const { sources } = await workspace.import(fileOf('b'), { columns: [{ column: 'fine', use: 'votes' }] });
  expect(sources).toContain('fine');
  await workspace.import(fileOf('c'), IGNORED);
  expect((await workspace.import(fileOf('d'))).sources).toEqual(['Noa', 'Gil']);
});

it('remembers a correction of what was not in doubt, and asks anew of a tagger whose import is withdrawn', async () => {
  const workspace = await Workspace.withGold();
  await workspace.import(fileOf('a'), {
    columns: [
      { column: 'fine', use: 'votes' },
      { column: 'Gil', use: 'ignore' },
    ],
  });
  const first = latestImport(workspace);
  expect((await workspace.import(fileOf('b'))).sources).toEqual(['Noa', 'fine']);
  withdraw(workspace);
  withdraw(workspace, first);
  await expect(workspace.import(fileOf('c'))).rejects.toThrow('"fine" hold?');
});

it("does not pass over another file's label column because one file's was", async () => {
  const workspace = new Workspace();
  const labels = (tag) => `sentence,label\n${line(tag)},${ALLOWED}`;
  const folder = writeTree({ 'raw.csv': labels('a'), 'tal.csv': labels('b') });
  const columns = [{ file: join(folder, 'raw.csv'), column: 'label', use: 'ignore' }];
  expect(await workspace.import(folder, { columns })).toMatchObject({ occurrences: 2, sources: ['tal'] });
  expect((await workspace.import(scratchFile('gil.csv', labels('c')))).sources).toEqual(['gil']);
});

it('remembers only the column that was last said to be the label', async () => {
  const workspace = new Workspace();
  const file = (tag) => scratchFile('a.csv', `sentence,tagger,early,late\n${line(tag)},Noa,${ALLOWED},other`);
  for (const column of ['early', 'late'])
    await workspace.import(file(column), { columns: [{ column, use: 'label' }] });
  await workspace.import(file('next'));
  expect(workspace.view('next').label).toBe('other');
});

it('names options that the command line takes as they are printed', async () => {
  const corpus = join(scratchFolder(), 'new.magiah');
  const labels = (label) => `sentence,label,answer\n${line('x')},${label},${POSSIBLE}`;
  const folder = writeTree({ 'noa.csv': labels(ALLOWED), 'noa final.csv': labels(POSSIBLE) });
  const options = [];
  const run = () => magiah('import', corpus, folder, ...options).catch(({ stderr }) => stderr);
  let printed = await run();
  for (let round = 0; round < 4 && printed.includes('(likely)'); round++, printed = await run())
    for (const [, option, value] of printed.matchAll(/\(likely\): (--\w+) "?(.*?)"?$/gm))
      options.push(option, value);
  expect(options.filter((option) => option.startsWith('--'))).toEqual(['--column', '--tagger', '--keep']);
  expect(printed).toMatch(/1 vote\. Sources: noa final\./);
});
