import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { previewImport } from '../../src-main/import/preview.ts';
import { editAnalysis, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { ALLOWED, Desk, EXPERT, line, quietly } from '../support/workspace.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { answered, deskToTag, send } from './support.ts';

const [SECOND, THIRD, PLENE] = ['אִפְשַׁר', 'אֻפְשַׁר', 'אִיפְשֵׁר'].map((form) => form.normalize());

const respell = (desk, pointed, gloss, digit = 1) =>
  editAnalysis(desk.corpus, EXPERT, 'אפשר', digit, { pointed, gloss, naturalShare: null });

/** Each sends the first analysis out under its present spelling, and gives the file that comes back. */
const FILES = {
  'a batch': async (desk) => {
    const { batches } = await send(desk, { taggers: ['A'] });
    return answered(batches[0].path, (_, choices) => choices[0]);
  },
  'a sheet that leaves out a dot': (desk) => {
    const [{ pointed }] = desk.corpus.inventory.analysesOf('אפשר');
    return scratchFile('A.csv', `sentence,label\n${line('u0')},${pointed.replace('\u05C1', '')}\n`);
  },
  "Label Studio's export": (desk) => {
    const [{ pointed }] = desk.corpus.inventory.analysesOf('אפשר');
    const annotations = [{ completed_by: 'A', result: [{ value: { choices: [pointed] } }] }];
    return scratchFile('tasks.json', JSON.stringify([{ data: { text: line('u0') }, annotations }]));
  },
};

const MEANWHILE = {
  respelled: (desk, gloss) => respell(desk, THIRD, gloss),
  'respelled twice': (desk, gloss) => [THIRD, ALLOWED].forEach((form) => respell(desk, form, gloss)),
  'respelled back by undo': (desk) => desk.undo(),
  'respelled and merged': (desk, gloss) => {
    respell(desk, THIRD, gloss);
    mergeAnalysis(desk.corpus, EXPERT, 'אפשר', 1, 2);
  },
};

describe.each(Object.keys(FILES))('%s', (file) => {
  it.each(Object.keys(MEANWHILE).flatMap((change) => [null, 'allowed'].map((gloss) => [change, gloss])))(
    'votes for the analysis that was %s meanwhile, with the gloss %s',
    async (change, gloss) => {
      const desk = deskToTag(1);
      respell(desk, SECOND, gloss);
      const path = await FILES[file](desk);
      MEANWHILE[change](desk, gloss);
      const records = desk.corpus.inventory.recordsOf('אפשר');

      const preview = await previewImport(desk.corpus, { paths: [path] }, quietly);
      expect(await desk.import(path)).toMatchObject({ analyses: 0, votes: 1 });
      expect(desk.view('u0').label).toBe(records[0].standsFor);
      expect(desk.corpus.inventory.recordsOf('אפשר')).toEqual(records);
      expect(preview).toMatchObject({ problems: [], counts: { analyses: 0, votes: 1 } });
    },
  );
});

it('is not taken for a sibling that the former spelling resembles', () => {
  const desk = new Desk();
  const sheet = (rows) => scratchFile('votes.csv', `sentence,tagger,label\n${rows.join('\n')}\n`);
  const [counted, told] = ['סִפְרָה', 'סִפְּרָה'].map((form) => form.normalize());
  desk.import(sheet([`${line('a', 'ספרה')},A,${counted}`, `${line('b', 'ספרה')},A,${told}`]));
  const { digit } = desk.corpus.inventory.analysesOf('ספרה').find(({ pointed }) => pointed === counted);
  editAnalysis(desk.corpus, EXPERT, 'ספרה', digit, { pointed: 'סָפְרָה', gloss: null, naturalShare: null });
  desk.import(sheet([`${line('c', 'ספרה')},B,${counted}`]));
  expect(desk.view('c').label).toBe(digit);
});

it.each(['csv', 'json', 'jsonl'])('takes its own earlier %s export back', async (extension) => {
  const desk = deskToTag(0);
  respell(desk, SECOND, 'allowed');
  desk.choose('p0', 1);
  const { path } = await desk.export(join(scratchFolder(), `out.${extension}`));
  respell(desk, THIRD, 'allowed');
  expect(previewImport(desk.corpus, { paths: [path] }, quietly).counts.analyses).toBe(0);
  desk.import(path);
  expect(desk.corpus.inventory.recordsOf('אפשר')).toHaveLength(2);
});

it('knows a gold file by a variant of its former spelling', () => {
  const desk = Desk.withGold({ [`אפשר/${ALLOWED}.txt`]: `${line('a')}\n` });
  renameSync(join(desk.folder, `אפשר/${ALLOWED}.txt`), join(desk.folder, `אפשר/${PLENE}.txt`));
  respell(desk, THIRD, null);
  desk.sync();
  expect(desk.corpus.inventory.recordsOf('אפשר')).toHaveLength(1);
});
