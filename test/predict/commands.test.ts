import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportClassifiers, previewText, savePredictions } from '../../src-main/predict/commands.ts';
import { openCorpusSource } from '../../src-main/predict/corpus-source.ts';
import { withPredictor } from '../../src-main/predict/predictor.ts';
import { predictText } from '../../src-main/predict/streams.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { scratchFile } from '../support/files.ts';
import { Workspace, EXPERT, quietly } from '../support/workspace.ts';
import { GOLD, PEOPLE, sentences, WITH } from './support.ts';

const cached = () => globSync(userPath('cache', 'classifiers', '*', '*'));

async function trained(workspace) {
  const stages = new Set();
  const source = await openCorpusSource(workspace.corpus, 'lexical', (stage) => stages.add(stage));
  const [classifier] = await source.loadClassifiers(['עם']);
  return { source, classifier, wasTrained: stages.has('training') };
}

test('trains once for the same labels, and again when they change or the cache is damaged', async () => {
  const workspace = await Workspace.withGold(GOLD);
  const first = await trained(workspace);
  expect(first.wasTrained).toBe(true);
  expect(await trained(workspace)).toMatchObject({ wasTrained: false, classifier: first.classifier });

  writeFileSync(cached()[0], 'magiah-classifiers 1\n');
  expect(await trained(workspace)).toMatchObject({ wasTrained: true, classifier: first.classifier });

  decide(workspace.corpus, EXPERT, [workspace.views()[0].id], { kind: 'exclude', reason: 'typo' });
  expect((await trained(workspace)).classifier.trained.shares).toEqual([11 / 23, 12 / 23]);
});

test('learns its prefixes, its natural ratio and "other" from the corpus', async () => {
  const workspace = await Workspace.withGold({
    [`עם/${WITH}.txt`]: sentences('חברים') + sentences('חברים', 3, 'ו') + sentences('חברים', 1, 'ש'),
    [`עם/${PEOPLE}.txt`]: sentences('ישראל') + sentences('ועמום'),
  });
  const others = workspace.views().filter(({ sentence }) => sentence.after.includes('ועמום'));
  decide(
    workspace.corpus,
    EXPERT,
    others.map(({ id }) => id),
    { kind: 'choose', reading: 'other' },
  );
  workspace.corpus.inventory.listRecords('עם').forEach((record, k) => {
    workspace.corpus.inventory.save('עם', { ...record, naturalShare: [0.75, 0.2][k] });
  });
  const { source, classifier } = await trained(workspace);
  expect(classifier.prefixes).toEqual(['ו']);
  expect(classifier.naturalShares).toEqual([0.05, 0.75, 0.2].map((share) => expect.closeTo(share)));
  const found = await withPredictor(source, (predictor) =>
    predictText(predictor.withOptions(), 'משפט 3 עם ועמום'),
  );
  expect(found).toMatchObject([{ analysis: 'other', pointed: 'עם' }]);
});

test('previews a long file’s start, and saves all of it over itself', async () => {
  const { corpus } = await Workspace.withGold({ ...GOLD, 'אם/אִם.txt': 'גם ‡אם‡ כן\n' });
  const story = (first, last) => `${first} ישראל, אם כן\r\n${'שורה ארוכה\r\n'.repeat(5000)}בא ${last} חברים`;
  const path = scratchFile('story.txt', story('עם', 'עם'));
  expect(await previewText(corpus, { from: { path } }, quietly)).toMatchObject({
    predictions: [{ start: 0, pointed: PEOPLE }],
    isWhole: false,
    skipped: ['אם'],
  });
  expect(
    await savePredictions(corpus, { from: { path }, path, format: 'text', overwrite: true }, quietly),
  ).toMatchObject({
    pointed: 2,
  });
  expect(readFileSync(path, 'utf8')).toBe(story(PEOPLE, WITH));
});

test('never writes over a corpus, or exports nothing', async () => {
  const { corpus } = await Workspace.withGold({ 'אם/אִם.txt': 'גם ‡אם‡ כן\n' });
  await expect(exportClassifiers(corpus, { path: corpus.path }, quietly)).rejects.toThrow(
    'place of a corpus',
  );
  const path = scratchFile('old.classifiers', 'old');
  await expect(exportClassifiers(corpus, { path }, quietly)).rejects.toThrow('nothing to export');
  expect(statSync(path).size).toBe(3);
});
