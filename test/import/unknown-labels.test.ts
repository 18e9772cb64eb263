import { describe, expect, it } from 'vitest';
import { listImports } from '../../src-main/replication/withdraw-import.ts';
import { editGlosses } from '../../src-main/review/inventory.ts';
import { withdraw } from '../replication/support.ts';
import { labelOf, nfc, sheetOf } from '../support/spellings.ts';
import { EXPERT } from '../support/workspace.ts';
import { importSheet, meaning, questionsOf } from './label-support.ts';

const [DRIVER, REPAID] = nfc('גַּמָּל', 'גָּמַל');

describe('a label that is not understood', () => {
  const rows = (tag, label = 'verb') => [[tag, 'Noa', label]];

  it('is refused with the option that explains it', async () => {
    await expect(importSheet('גמל', rows('a'))).rejects.toThrow(
      /; say what it means in the preview, or with --label "גמל::verb=MEANING"/,
    );
  });

  it('is explained once for files of one shape, visibly, until that import is withdrawn', async () => {
    const workspace = await importSheet('גמל', rows('a', 'skip'), meaning('skip', 'unsure'));
    const path = sheetOf('גמל', rows('b', 'skip'));
    expect(await questionsOf(workspace, path)).toMatchObject([{ isRemembered: true }]);
    expect((await workspace.import(path)).warnings.join()).toMatch(
      /"skip".*earlier import: The tagger is unsure/,
    );
    await expect(workspace.import(sheetOf('גמל', rows('c', 'skip'), 'text,rater,answer'))).rejects.toThrow(
      /--label/,
    );
    for (const { id } of listImports(workspace.corpus)) withdraw(workspace, id);
    await expect(workspace.import(path)).rejects.toThrow(/--label/);
  });

  it('means what is certain, once something is', async () => {
    const workspace = await importSheet(
      'גמל',
      [...rows('a', 'x'), ['b', 'Noa', DRIVER]],
      meaning('x', 'other'),
    );
    editGlosses(workspace.corpus, EXPERT, [{ homograph: 'גמל', digit: 1, text: 'x' }]);
    await workspace.import(sheetOf('גמל', rows('c', 'x')));
    expect(labelOf(workspace, 'c')).toBe(DRIVER);
  });

  it('leaves no memory where the label was certain', async () => {
    const workspace = await importSheet('גמל', [
      ['a', 'Noa', DRIVER],
      ['b', 'Noa', REPAID],
    ]);
    await workspace.import(sheetOf('גמל', rows('c', '1')), meaning('1', REPAID));
    await workspace.import(sheetOf('גמל', rows('d', '1')));
    expect(['c', 'd'].map((tag) => labelOf(workspace, tag))).toEqual([REPAID, DRIVER]);
  });

  it("asks if a team's number has since become another analysis's digit", async () => {
    const labels = [
      { label: '1', meaning: DRIVER },
      { label: '2', meaning: REPAID },
    ];
    const workspace = await importSheet('גמל', [...rows('a', '2'), ...rows('b', '1')], { labels });
    await expect(workspace.import(sheetOf('גמל', rows('c', '1')))).rejects.toThrow(
      /in an earlier file it meant/,
    );
  });
});
