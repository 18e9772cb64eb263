import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listImports, withdrawImport } from '../../src-main/replication/withdraw-import.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { EXPERT, quietly } from '../support/workspace.ts';

const [BOOK, BARBER, COUNTED] = ['סֵפֶר', 'סַפָּר', 'סָפַר'].map((word) => word.normalize());
const refrain = (word) => `כָּל בֹּקֶר בָּא ${word} חָדָשׁ לָעִיר.\n`;
const GOLD = {
  'a.txt': `${refrain(BOOK)}הַחַייָּל דִּיבֵּר עַל תָּכְנִית.\n${refrain(BOOK)}`,
  'b.txt': 'הַיֶּלֶד רָץ אֶל הַגַּן הַגָּדוֹל.\n',
};
const OUTPUT = {
  'a.txt': `${refrain(BARBER)}הַחַיָּל דִּבַּר על תּוֹכְנִית\n${refrain(COUNTED)}`,
  'b.txt': 'הַיֶּלֶד רָץ אֵל הַגן הַגָּדוֹל.\n',
};
const ANOTHER_TEXT = '\nגֶּשֶׁם יָרַד כָּל הַלַּיְלָה בֶּהָרִים.\n';

const asFolder = (files, name = 'nakdan.v2') => writeTree(files, join(scratchFolder(), name));
const importOutput = (workspace, path) => workspace.import(path, { as: 'diacritizer' });

/** The diacritizers' answers that are not the label, and `-` where none voted. */
const listObjections = (workspace, homograph) =>
  workspace.words(homograph).flatMap((view) => {
    const votes = view.votes.filter(({ source }) => source.kind === 'diacritizer');
    if (votes.length === 0) return '-';
    return votes.flatMap(({ answer }) => (answer === view.label ? [] : workspace.nameOf(view, answer)));
  });

function expectVotes(workspace) {
  expect(listObjections(workspace, 'ספר')).toEqual([BARBER, COUNTED]);
  expect(
    ['החייל', 'תכנית', 'דיבר', 'על', 'הגן', 'אל'].map((word) => listObjections(workspace, word)),
  ).toEqual([[], [], ['דִּיבַּר'.normalize()], ['-'], ['-'], ['אֵל']]);
}

function withdraw({ corpus }, what, restore = false) {
  const { id } = listImports(corpus).find((one) => one.what === what);
  withdrawImport(corpus, EXPERT, { id, restore }, quietly);
}

const countContents = (workspace) => {
  const { homographs, analyses, votes } = workspace.stats();
  return { homographs, analyses, votes };
};

describe("a diacritizer's output for pointed text", () => {
  it.each([
    ['a folder', () => asFolder(OUTPUT), 'nakdan.v2'],
    ['swapped names', () => asFolder({ 'a.txt': OUTPUT['b.txt'], 'b.txt': OUTPUT['a.txt'] }), 'nakdan.v2'],
    ['one file', () => scratchFile('all.txt', OUTPUT['b.txt'] + OUTPUT['a.txt']), 'all'],
    [
      "the gold's name",
      () => join(asFolder({ 'gold.txt': OUTPUT['a.txt'] + OUTPUT['b.txt'] }, 'x'), 'gold.txt'),
      'x/gold',
    ],
  ])('votes on each word, given as %s', async (_, write, source) => {
    const workspace = await DocumentWorkspace.withDocuments(GOLD);
    const { sources, warnings } = await importOutput(workspace, write());
    expect(sources).toEqual([source]);
    expect(warnings).toEqual([expect.stringMatching(/bare or half pointed.*: 2/)]);
    expectVotes(workspace);
  });

  it('adds nothing a second time, and takes its analyses along when it is withdrawn', async () => {
    const workspace = await DocumentWorkspace.withDocuments(GOLD);
    const [before, first, second] = [countContents(workspace), asFolder(OUTPUT), asFolder(OUTPUT)];
    await importOutput(workspace, first);
    expect(await importOutput(workspace, second)).toMatchObject({ analyses: 0, votes: 0 });
    withdraw(workspace, first);
    expectVotes(workspace);
    withdraw(workspace, second);
    expect(countContents(workspace)).toEqual(before);
  });

  it('keeps no spelling of gold that is withdrawn', async () => {
    const workspace = await DocumentWorkspace.withDocuments(GOLD);
    await importOutput(workspace, asFolder(OUTPUT));
    withdraw(workspace, workspace.folder);
    expect(countContents(workspace)).toMatchObject({ homographs: 0, analyses: 0 });
    withdraw(workspace, workspace.folder, true);
    expectVotes(workspace);
  });

  it.each([
    [{ ...OUTPUT, 'c.txt': ANOTHER_TEXT }, /c\.txt, line 2: this is the output for another text/],
    [{ 'b.txt': 'הילד רץ אל הגן הגדול.' }, /b\.txt: .*little or no pointed text/],
  ])('is refused whole if it does not fit', async (files, message) => {
    const workspace = await DocumentWorkspace.withDocuments(GOLD);
    const before = countContents(workspace);
    await expect(importOutput(workspace, asFolder(files))).rejects.toThrow(message);
    expect(countContents(workspace)).toEqual(before);
  });
});

it('reads a plene holam as the qamats qatan that the text has elsewhere', async () => {
  const workspace = await DocumentWorkspace.withDocuments({ 'a.txt': 'יֵשׁ בּוֹ חֲכָמָה רַבָּה.\nזוֹ חָכְמָה.\n' });
  await importOutput(workspace, asFolder({ 'a.txt': 'יֵשׁ בּוֹ חוֹכְמָה רַבָּה.\nזוֹ חוֹכְמָה.\n' }));
  expect(listObjections(workspace, 'חכמה')).toEqual(['חָכְמָה']);
});

describe('an output that comes before its gold', () => {
  async function startWith(files) {
    const [workspace, folder] = [new DocumentWorkspace(), asFolder(files)];
    expect(await importOutput(workspace, folder)).toMatchObject({
      votes: 0,
      keptFiles: Object.keys(files).length,
    });
    return { workspace, folder };
  }
  const importGold = (workspace, files = GOLD, name = 'gold') =>
    workspace.import(asFolder(files, name), { as: 'gold' });

  it('votes as it would have afterwards, until its own import is withdrawn', async () => {
    const other = await DocumentWorkspace.withDocuments(GOLD);
    const goldAlone = countContents(other);
    await importOutput(other, asFolder(OUTPUT));

    const { workspace, folder } = await startWith(OUTPUT);
    await importGold(workspace);
    expect(workspace.views()).toEqual(other.views());
    const summarize = ({ corpus }) =>
      listImports(corpus).map(({ analyses, votes, sources }) => [analyses, votes, sources]);
    expect(summarize(workspace)).toEqual(summarize(other).reverse());
    withdraw(workspace, folder);
    expect(countContents(workspace)).toEqual(goldAlone);
  });

  it('votes only once it is restored, if it was withdrawn meanwhile', async () => {
    const { workspace, folder } = await startWith(OUTPUT);
    withdraw(workspace, folder);
    const { sources } = await importGold(workspace);
    expect([sources, listObjections(workspace, 'ספר')]).toEqual([['gold'], ['-', '-']]);
    expect(workspace.corpus.inventory.listAnalyses('ספר')).toHaveLength(1);
    withdraw(workspace, folder, true);
    expectVotes(workspace);
  });

  it('votes on gold that comes in parts, and names the file that waits', async () => {
    const { workspace } = await startWith(OUTPUT);
    const { warnings } = await importGold(workspace, { 'a.txt': GOLD['a.txt'] });
    expect(warnings).toEqual([expect.stringMatching(/not all of it could vote.*b\.txt, line 1/)]);
    await importGold(workspace, { 'b.txt': GOLD['b.txt'] }, 'more');
    expectVotes(workspace);
  });

  it('warns that it is named as an earlier one', async () => {
    const { workspace } = await startWith(OUTPUT);
    const { warnings } = await importOutput(workspace, asFolder(OUTPUT));
    expect(warnings[0]).toContain('may vote as one source');
  });

  it('votes on a gold folder too', async () => {
    const { workspace } = await startWith(OUTPUT);
    await workspace.import(
      asFolder({ 'אל/אֶל.txt': 'הילד רץ ‡אל‡ הגן הגדול.\n', 'אל/אֵל.txt': 'יש ‡אל‡ אחד.\n' }, 'gold'),
    );
    expect(workspace.stats().votes).toEqual({ gold: 2, 'nakdan.v2': 1 });
  });
});
