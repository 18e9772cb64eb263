import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { previewImport } from '../../src-main/import/preview.ts';
import { editAnalysis, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, line, quietly } from '../support/workspace.ts';
import { answered, workspaceToTag, send } from './support.ts';

const [SECOND, THIRD, PLENE] = ['אִפְשַׁר', 'אֻפְשַׁר', 'אִיפְשֵׁר'].map((form) => form.normalize());

const respell = (workspace, pointed, gloss, digit = 1) =>
  editAnalysis(workspace.corpus, EXPERT, 'אפשר', digit, { pointed, gloss, naturalShare: null });

/** Each sends the first analysis out under its present spelling, and gives the file that comes back. */
const FILES = {
  'a batch': async (workspace) => {
    const { batches } = await send(workspace, { taggers: ['A'] });
    return answered(batches[0].path, (_, choices) => choices[0]);
  },
  'a sheet that leaves out a dot': (workspace) => {
    const [{ pointed }] = workspace.corpus.inventory.listAnalyses('אפשר');
    return scratchFile('A.csv', `sentence,label\n${line('u0')},${pointed.replace('\u05C1', '')}\n`);
  },
  "Label Studio's export": (workspace) => {
    const [{ pointed }] = workspace.corpus.inventory.listAnalyses('אפשר');
    const annotations = [{ completed_by: 'A', result: [{ value: { choices: [pointed] } }] }];
    return scratchFile('tasks.json', JSON.stringify([{ data: { text: line('u0') }, annotations }]));
  },
};

const MEANWHILE = {
  respelled: (workspace, gloss) => respell(workspace, THIRD, gloss),
  'respelled twice': (workspace, gloss) =>
    [THIRD, ALLOWED].forEach((form) => respell(workspace, form, gloss)),
  'respelled back by undo': (workspace) => workspace.undo(),
  'respelled and merged': (workspace, gloss) => {
    respell(workspace, THIRD, gloss);
    mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, 2);
  },
};

describe.each(Object.keys(FILES))('%s', (file) => {
  it.each(Object.keys(MEANWHILE).flatMap((change) => [null, 'allowed'].map((gloss) => [change, gloss])))(
    'votes for the analysis that was %s meanwhile, with the gloss %s',
    async (change, gloss) => {
      const workspace = await workspaceToTag(1);
      respell(workspace, SECOND, gloss);
      const path = await FILES[file](workspace);
      MEANWHILE[change](workspace, gloss);
      const records = workspace.corpus.inventory.listRecords('אפשר');

      const preview = await previewImport(workspace.corpus, { paths: [path] }, quietly);
      expect(await workspace.import(path)).toMatchObject({ analyses: 0, votes: 1 });
      expect(workspace.view('u0').label).toBe(records[0].standsFor);
      expect(workspace.corpus.inventory.listRecords('אפשר')).toEqual(records);
      expect(preview).toMatchObject({ problems: [], counts: { analyses: 0, votes: 1 } });
    },
  );
});

it('is not taken for a sibling that the former spelling resembles', async () => {
  const workspace = new Workspace();
  const sheet = (rows) => scratchFile('votes.csv', `sentence,tagger,label\n${rows.join('\n')}\n`);
  const [counted, told] = ['סִפְרָה', 'סִפְּרָה'].map((form) => form.normalize());
  await workspace.import(sheet([`${line('a', 'ספרה')},A,${counted}`, `${line('b', 'ספרה')},A,${told}`]));
  const { digit } = workspace.corpus.inventory
    .listAnalyses('ספרה')
    .find(({ pointed }) => pointed === counted);
  editAnalysis(workspace.corpus, EXPERT, 'ספרה', digit, { pointed: 'סָפְרָה', gloss: null, naturalShare: null });
  await workspace.import(sheet([`${line('c', 'ספרה')},B,${counted}`]));
  expect(workspace.view('c').label).toBe(digit);
});

it.each(['csv', 'json', 'jsonl'])('takes its own earlier %s export back', async (extension) => {
  const workspace = await workspaceToTag(0);
  respell(workspace, SECOND, 'allowed');
  workspace.choose('p0', 1);
  const { path } = await workspace.export(join(scratchFolder(), `out.${extension}`));
  respell(workspace, THIRD, 'allowed');
  expect((await previewImport(workspace.corpus, { paths: [path] }, quietly)).counts.analyses).toBe(0);
  await workspace.import(path);
  expect(workspace.corpus.inventory.listRecords('אפשר')).toHaveLength(2);
});

it('knows a gold file by a variant of its former spelling', async () => {
  const workspace = await Workspace.withGold({ [`אפשר/${ALLOWED}.txt`]: `${line('a')}\n` });
  renameSync(join(workspace.folder, `אפשר/${ALLOWED}.txt`), join(workspace.folder, `אפשר/${PLENE}.txt`));
  respell(workspace, THIRD, null);
  workspace.sync();
  expect(workspace.corpus.inventory.listRecords('אפשר')).toHaveLength(1);
});
