import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { addAnalysis } from '../../src-main/review/inventory.ts';
import { zipOf } from '../formats/support.ts';
import { withdraw } from '../replication/support.ts';
import { readTree, scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { formsOf, labelOf, nfc, runSql, sheetOf } from '../support/spellings.ts';
import { EXPERT, Workspace } from '../support/workspace.ts';
import { goldOf, importSheet, questionsOf, tasksOf, type } from './label-support.ts';

const [DRIVER, CAMEL, REPAID] = nfc('גַּמָּל', 'גַּמָל', 'גָּמַל');
const [ROSE, GRAIN] = nfc('קָ\u05ABמָה', 'קָמָה');
const [MONTH, PLENE] = nfc('חֹדֶשׁ', 'חוֹדֶשׁ');
const SIBLINGS = [
  ['גמל', DRIVER, CAMEL],
  ['קמה', ROSE, GRAIN],
  ['שומרה', ...nfc('שָׁמְרָה', 'שׁוֹמְרָה')],
];

describe.each(SIBLINGS)('forms of %s that may be two words', (homograph, first, second) => {
  const rows = (other) => [
    ['a', 'Noa', first],
    ['b', other, second],
  ];

  it.each([
    ['one tagger uses both', () => sheetOf(homograph, rows('Noa'))],
    ['a closed list has both', () => tasksOf(homograph, rows('Avi'))],
    ['a gold folder has both', () => writeTree(goldOf(homograph, { [first]: 'a', [second]: 'b' }))],
  ])('are two analyses if %s', async (_, write) => {
    const workspace = new Workspace();
    expect((await workspace.import(write())).warnings).toEqual([]);
    await workspace.import(sheetOf(homograph, [['c', 'Gil', second]]));
    expect(['a', 'b', 'c'].map((tag) => labelOf(workspace, tag))).toEqual([first, second, second]);
  });

  it('are a question if two taggers type them into a tool', async () => {
    await expect(new Workspace().import(tasksOf(homograph, rows('Avi'), type))).rejects.toThrow(
      /another word/,
    );
  });

  it('are otherwise a question, with a choice for one analysis and for two', async () => {
    const path = sheetOf(homograph, rows('Avi'));
    await expect(new Workspace().import(path)).rejects.toThrow(/or another word\?[^]*--label/);
    const [question, ...more] = await questionsOf(new Workspace(), path);
    expect([question.examples.length, more]).toEqual([2, []]);
    const counts = [];
    for (const { overrides } of question.choices) {
      const workspace = new Workspace();
      await workspace.import(path, overrides);
      expect((await workspace.import(path)).analyses).toBe(0);
      counts.push(formsOf(workspace, homograph).length);
    }
    expect(counts).toEqual([1, 2]);
  });

  it.each([
    [first, second],
    [second, first],
  ])('are a question if the corpus has only %s', async (known, typed) => {
    const workspace = await importSheet(homograph, [['a', 'Noa', known]]);
    const rows = [['b', 'Avi', typed]];
    for (const path of [sheetOf(homograph, rows), tasksOf(homograph, rows)])
      await expect(workspace.import(path)).rejects.toThrow(/or another word/);
    const decisions = scratchFile('decisions.csv', `id,label\n${workspace.view('a').id},${typed}\n`);
    await expect(workspace.decideFrom(decisions)).rejects.toThrow(/is no analysis of/);
  });

  it.each(['csv', 'jsonl', 'gold'])(
    'stay apart, with a warning, from what Magiah wrote as %s',
    async (kind) => {
      const [ours, theirs] = [
        await importSheet(homograph, [['a', 'Noa', first]]),
        await importSheet(homograph, [['b', 'Avi', second]]),
      ];
      theirs.choose('b', 1);
      const { path } = await theirs.export(join(scratchFolder(), kind === 'gold' ? kind : `out.${kind}`));
      expect((await ours.import(path)).warnings.join()).toMatch(/kept as two analyses/);
      expect(['a', 'b'].map((tag) => labelOf(ours, tag))).toEqual([first, second]);
    },
  );
});

it('asks which analysis a form with too few points is, and takes it for the only one that it fits', async () => {
  const workspace = await importSheet('גמל', [
    ['a', 'Noa', DRIVER],
    ['b', 'Noa', REPAID],
  ]);
  const [{ choices }] = await questionsOf(
    workspace,
    sheetOf('גמל', [
      ['c', 'Noa', 'גּמּל'],
      ['d', 'Noa', DRIVER],
    ]),
  );
  expect(choices.map(({ overrides }) => overrides.labels[0].meaning).slice(0, 2)).toEqual([DRIVER, REPAID]);
  await workspace.import(sheetOf('גמל', [['c', 'Noa', 'גמַל']]));
  expect(labelOf(workspace, 'c')).toBe(REPAID);
});

describe('mere spellings', () => {
  const STRAYS = nfc('חֹ\u05BDדֶשׁ', 'חֹדֶ\u05B6שׁ', 'חֹד\u05BFֶשׁ', 'חֹ\u0596דֶשׁ', 'חֹדֶ\u034Fשׁ');

  it.each([sheetOf, tasksOf])(
    'are one analysis under the clean form, even if no one typed it',
    async (write) => {
      const workspace = new Workspace();
      await workspace.import(
        write(
          'חודש',
          [...STRAYS, PLENE].map((form, n) => [`t${n}`, 'Noa', form]),
        ),
      );
      workspace.choose('t0', 1);
      const { path } = await workspace.export(join(scratchFolder(), 'gold'));
      expect(formsOf(workspace, 'חודש')).toEqual([MONTH]);
      expect(Object.keys(readTree(path))).toEqual([`חודש/${MONTH}.txt`]);
    },
  );

  it('name a gold file, which keeps its name and bytes', async () => {
    const files = goldOf('חודש', { [STRAYS[0]]: 'a' });
    const workspace = await Workspace.withGold(files);
    await workspace.import(sheetOf('חודש', [['a', 'Noa', PLENE]]));
    expect(workspace.sync()).toMatchObject({ changedFiles: [], missingFiles: [], warnings: [] });
    expect([formsOf(workspace, 'חודש'), readTree(workspace.folder)]).toEqual([[MONTH], files]);
  });

  it('are one analysis in an archive', async () => {
    const workspace = new Workspace();
    await workspace.import(
      scratchFile('gold.zip', zipOf(goldOf('חודש', { [PLENE]: 'a', [STRAYS[0]]: 'b' }))),
    );
    expect(['a', 'b'].map((tag) => labelOf(workspace, tag))).toEqual([MONTH, MONTH]);
  });

  it.each([
    ['חודש', STRAYS[0], MONTH],
    ['גמל', ...nfc('גָמָל', 'גָּמָל')],
    ['דרך', ...nfc('דֶּרֶך', 'דֶּרֶךְ')],
  ])('of %s take the clean name from a later sheet or folder', async (homograph, unclean, clean) => {
    const later = [sheetOf(homograph, [['b', 'Avi', clean]]), writeTree(goldOf(homograph, { [clean]: 'b' }))];
    for (const path of later) {
      const workspace = await importSheet(homograph, [['a', 'Noa', unclean]]);
      runSql(workspace.corpus.path, 'UPDATE analysis SET pointed = ?, born_as = ?', unclean, unclean);
      await workspace.import(path);
      await workspace.import(sheetOf(homograph, [['c', 'Gil', unclean]]));
      expect(['a', 'b', 'c'].map((tag) => labelOf(workspace, tag))).toEqual([clean, clean, clean]);
    }
  });

  it.each([
    ['חודש', MONTH, `${MONTH}\u05B0`.normalize()],
    ['نهر', 'نَهْر\u0652', 'نَهْر'],
  ])('of %s may differ in a last sheva or sukun', async (homograph, name, other) => {
    const workspace = await importSheet(homograph, [
      ['a', 'Noa', other],
      ['b', 'Avi', name],
    ]);
    expect(formsOf(workspace, homograph)).toEqual([name]);
  });

  it('decide for the listed analysis, and cannot be added beside it', async () => {
    const workspace = await importSheet('חודש', [['a', 'Noa', MONTH]]);
    const decisions = scratchFile('decisions.csv', `id,label\n${workspace.view('a').id},${STRAYS[1]}\n`);
    expect(await workspace.decideFrom(decisions)).toMatchObject({ confirmed: 1, newAnalyses: [] });
    const description = { pointed: PLENE, gloss: null, naturalShare: null };
    expect(() => addAnalysis(workspace.corpus, EXPERT, 'חודש', description, [])).toThrow(/analysis 1/);
  });

  it('bring back the analysis of a withdrawn import, so that restoring it makes no second one', async () => {
    const workspace = await importSheet('חודש', [['a', 'Noa', MONTH]]);
    const { id } = withdraw(workspace).import;
    await workspace.import(sheetOf('חודש', [['b', 'Avi', PLENE]]));
    withdraw(workspace, id, true);
    expect(formsOf(workspace, 'חודש')).toEqual([MONTH]);
  });

  it('are one analysis across the files of one import', async () => {
    const workspace = new Workspace();
    await workspace.import([sheetOf('חודש', [['a', 'Noa', MONTH]]), sheetOf('חודש', [['b', 'Avi', PLENE]])]);
    expect(formsOf(workspace, 'חודש')).toEqual([MONTH]);
  });
});

it('asks about forms that may be two words across the files of one import', async () => {
  const paths = [sheetOf('גמל', [['a', 'Noa', DRIVER]]), sheetOf('גמל', [['b', 'Avi', CAMEL]])];
  await expect(new Workspace().import(paths)).rejects.toThrow(/or another word/);
});

describe('a gold file whose name may be another word', () => {
  it('is an analysis of its own at a sync, which says how to merge it', async () => {
    const workspace = await Workspace.withGold(goldOf('גמל', { [REPAID]: 'a' }));
    await workspace.import(sheetOf('גמל', [['b', 'Noa', DRIVER]]));
    writeTree(goldOf('גמל', { [CAMEL]: 'c' }), workspace.folder);
    expect(workspace.sync().warnings).toEqual([expect.stringMatching(/merge them on the Analyses screen/)]);
    expect([labelOf(workspace, 'c'), workspace.sync().warnings]).toEqual([CAMEL, []]);
  });

  it('is still the analysis that an earlier version read it as', async () => {
    const workspace = await Workspace.withGold(goldOf('קמה', { [GRAIN]: 'a' }));
    renameSync(join(workspace.folder, `קמה/${GRAIN}.txt`), join(workspace.folder, `קמה/${ROSE}.txt`));
    runSql(workspace.corpus.path, 'UPDATE gold_position SET file = ?', `קמה/${ROSE}.txt`);
    expect(workspace.sync()).toMatchObject({ outsideEdits: [], missingFiles: [] });
    expect(formsOf(workspace, 'קמה')).toEqual([GRAIN]);
  });
});
