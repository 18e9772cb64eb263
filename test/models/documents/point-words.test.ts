import { expect, it, vi } from 'vitest';
import { unpoint } from '../../../src-main/hebrew/points.ts';
import { checkDocuments } from '../../../src-main/models/documents/commands.ts';
import { listPassagesToPoint, pointWords } from '../../../src-main/models/documents/point-words.ts';
import { WordIndex } from '../../../src-main/models/documents/word-index.ts';
import { DocumentWorkspace } from '../../support/documents.ts';
import { quietly } from '../../support/workspace.ts';
import { installedTinyModel } from '../pretrained/support.ts';

vi.mock('../../../src-main/models/documents/point-words.ts', { spy: true });

it('an installed diacritizer offers its own pointing of every word, and changes no label', async () => {
  await installedTinyModel('nakdimon');
  const workspace = await DocumentWorkspace.withDocuments({ 'story.txt': 'הַיֶּלֶד 😀 הָלַךְ, וְהַכֶּלֶב שָׁכַב.\n' });
  const { corpus } = workspace;
  const index = WordIndex.load(corpus, undefined, quietly);
  const report = await pointWords(
    corpus,
    index,
    { model: 'nakdimon', passages: listPassagesToPoint(index) },
    quietly,
  );
  expect(report).toMatchObject({ homographs: 4, votes: 4 });
  for (const word of workspace.views()) {
    const { answer } = word.votes.find(({ source }) => source.name === 'nakdimon');
    expect(unpoint(workspace.nameOf(word, answer))).toBe(word.homograph);
    expect(word.label).toBe(1);
  }
});

it('running all the models says so where the text is too long for an installed diacritizer', async () => {
  await installedTinyModel('nakdimon');
  const { corpus } = await DocumentWorkspace.withDocuments({ 'story.txt': 'הַיֶּלֶד הָלַךְ.\n' });
  vi.mocked(listPassagesToPoint).mockReturnValueOnce(undefined);
  const { warnings } = await checkDocuments(corpus, 'pointed-text', quietly);
  expect(warnings).toEqual([expect.stringContaining('nakdimon is too slow')]);
});
