import { expect, it } from 'vitest';
import { loadBuiltInModel } from '../../../src-main/models/built-in/index.ts';
import { classify, refit } from '../../../src-main/models/commands.ts';
import { explainVote } from '../../../src-main/models/explain.ts';
import { buildTrainingTasks } from '../../../src-main/models/paper/classifier.ts';
import { Cancelled } from '../../../src-main/util/errors.ts';
import { scratchFile } from '../../support/files.ts';
import { ALLOWED_FILE, Workspace, POSSIBLE_FILE, quietly } from '../../support/workspace.ts';

const many = (sentenceOf) => Array.from({ length: 20 }, (_, n) => `${sentenceOf(n)}\n`).join('');
const learnable = () =>
  Workspace.withGold({
    [ALLOWED_FILE]: many((n) => `ביום a${n} המנהל ‡אפשר‡ לצאת`),
    [POSSIBLE_FILE]: many((n) => `ביום p${n} אי ‡אפשר‡ לצאת`),
    'עם/עַם.txt': '‡עם‡\n',
  });
const LEXICON = 'מנהל\tמנהל\tN;SG\n';

it('votes with probabilities, says what its files cover, and is neither refitted nor explained', async () => {
  const workspace = await learnable();
  const lattices = [scratchFile('lexicon.tsv', LEXICON)];
  expect(await classify(workspace.corpus, { model: 'concat-both', lattices }, quietly)).toEqual({
    models: ['concat-both'],
    homographs: 1,
    votes: 40,
    skipped: ['עם'],
    coverage: { lattices: 20 / 120 },
  });
  const views = workspace.views();
  for (const { label, votes } of views.slice(0, 40)) {
    const { probabilities } = votes.find(({ source }) => source.name === 'classifier');
    expect(probabilities[label]).toBeGreaterThan(0.9);
    expect(probabilities[1] + probabilities[2]).toBeCloseTo(1);
  }
  expect(await refit(workspace.corpus, 'אפשר', quietly)).toBeNull();
  expect(workspace.views()).toEqual(views);
  expect(() => explainVote(workspace.corpus, views[0].id, quietly)).toThrow(/came from concat-both/);
});

it("reads the user's vectors, and votes beside the classifier under another name", async () => {
  const workspace = await learnable();
  const vectors = scratchFile('words.vec', '2 3\nאי 1 0 0\nהמנהל 0 1 0\n');
  await classify(workspace.corpus, { model: 'lexical' }, quietly);
  const report = await classify(
    workspace.corpus,
    { model: 'concat-word2vec', vectors, source: 'paper' },
    quietly,
  );
  expect(report.coverage).toEqual({ vectors: 40 / 120 });
  expect(workspace.stats().votes).toEqual({ gold: 41, classifier: 40, paper: 40 });
  expect(workspace.queue({ only: 'disputed' })).toEqual([]);
  expect(await refit(workspace.corpus, 'אפשר', quietly)).toMatchObject({ models: ['lexical'] });
});

it('says what it needs, and casts no vote without it or when cancelled', async () => {
  const workspace = await learnable();
  const run = async (request, report = quietly) => classify(workspace.corpus, request, report);
  const english = scratchFile('english.vec', '1 2\nbook 1 2\n');
  await expect(run({ model: 'bilstm-lattice' })).rejects.toThrow(/YAP's lattices, or a lexicon/);
  await expect(run({ model: 'bilstm-word2vec', vectors: english })).rejects.toThrow(/english\.vec: none of/);
  await expect(run({ vectors: english })).rejects.toThrow(/context reads no word vectors/);
  await expect(run({ model: 'lexical', lattices: [english] })).rejects.toThrow(/reads no lattices/);
  const cancel = () => {
    throw new Cancelled();
  };
  await expect(run({ model: 'bilstm-word2vec' }, cancel)).rejects.toThrow(Cancelled);
  expect(workspace.stats().votes).toEqual({ gold: 41 });
});

it('asks each sentence once, of a network that saw neither it nor a copy of it', async () => {
  const examples = Array.from({ length: 900 }, (_, n) => ({
    context: { before: `${n % 450} `, target: 'עם', after: n < 450 ? '' : '.' },
    label: [1, 3, null][n % 7] ?? null,
  })).flatMap((example) => [example, { ...example, label: 3 }]);
  const tasks = await buildTrainingTasks(
    {},
    'concat-lattice',
    { lattices: { listFeatures: () => [] } },
    examples,
  );
  expect(tasks.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual([...examples.keys()]);
  for (const { training, validation, test } of tasks) {
    const parts = [training, validation, test].map(
      (rows) => new Set(rows.map((row) => examples[row].context.before)),
    );
    expect(parts[0].size + parts[1].size + parts[2].size).toBe(450);
    expect(validation).not.toEqual([]);
    expect([...training, ...validation].map((row) => examples[row].label)).not.toContain(null);
  }
});

it('takes from the built-in model vectors that put a word near its kin, whatever else is asked', async () => {
  const { embedWords: vectorsOf } = await loadBuiltInModel();
  const [monday, tuesday, ate] = await vectorsOf(['שני', 'שלישי', 'אכלתי']);
  const dot = (a, b) => a.reduce((total, value, at) => total + value * b[at], 0);
  expect(monday).toHaveLength(128);
  expect(dot(monday, tuesday)).toBeGreaterThan(dot(monday, ate));
  expect(dot((await vectorsOf(['שלישי']))[0], ate)).toBeCloseTo(dot(tuesday, ate), 3);
});
