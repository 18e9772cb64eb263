import { describe, expect, it } from 'vitest';
import { runInstalledModels, classify, diacritize, refit } from '../../src-main/models/commands.ts';
import { explainVote } from '../../src-main/models/explain.ts';
import { storeModelVotes } from '../../src-main/models/store-votes.ts';
import { Cancelled, toFailure } from '../../src-main/util/errors.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { scratchFile, writeTree } from '../support/files.ts';
import { ALLOWED_FILE, Workspace, POSSIBLE_FILE, quietly } from '../support/workspace.ts';

const many = (sentenceOf) => Array.from({ length: 20 }, (_, n) => `${sentenceOf(n)}\n`).join('');
const learnable = () =>
  Workspace.withGold({
    [ALLOWED_FILE]: many((n) => `ביום a${n} המנהל ‡אפשר‡ היום לצאת`),
    [POSSIBLE_FILE]: many((n) => `ביום p${n} אי ‡אפשר‡ היום לצאת`),
    'עם/עַם.txt': 'כל ‡עם‡ ודגלו\n',
  });
const votesBy = (workspace, name) =>
  workspace.views().map(({ votes }) => votes.find(({ source }) => source.name === name));

describe('running the installed models', () => {
  it('casts both kinds of vote, changes no label, and names what it had to skip', async () => {
    const workspace = await learnable();
    const labels = workspace.views().map(({ label }) => label);
    expect(await runInstalledModels(workspace.corpus, 'אפשר', quietly)).toEqual({
      models: ['built-in'],
      homographs: 1,
      votes: 80,
      skipped: ['עם'],
    });
    expect(workspace.stats().votes).toEqual({ gold: 41, classifier: 40, diacritizer: 40 });
    expect(workspace.views().map(({ label }) => label)).toEqual(labels);
    expect(votesBy(workspace, 'classifier').map((vote) => vote?.answer)).toEqual([
      ...labels.slice(0, 40),
      undefined,
    ]);
  });

  it('gives the same votes from the cache as without it', async () => {
    const workspace = await learnable();
    await classify(workspace.corpus, {}, quietly);
    const fresh = votesBy(workspace, 'classifier');
    await refit(workspace.corpus, 'אפשר', quietly);
    expect(votesBy(workspace, 'classifier')).toEqual(fresh);
    removeTree(userPath('cache', 'vectors'));
    await refit(workspace.corpus, 'אפשר', quietly);
    expect(votesBy(workspace, 'classifier')).toEqual(fresh);
  });

  it('can be cancelled where the cache has every answer', async () => {
    const workspace = await learnable();
    await diacritize(workspace.corpus, {}, quietly);
    const other = await learnable();
    const cancelLate = (_, done) => {
      if (done > 0) throw new Cancelled();
    };
    await expect(diacritize(other.corpus, { homograph: 'אפשר' }, cancelLate)).rejects.toThrow(Cancelled);
    expect(other.stats().votes).toEqual({ gold: 41 });
  });

  it('leaves the earlier votes whole when cancelled, or when a model is missing or damaged', async () => {
    const workspace = await learnable();
    await classify(workspace.corpus, { model: 'lexical' }, quietly);
    const before = workspace.views();
    const cancel = () => {
      throw new Cancelled();
    };
    await expect(runInstalledModels(workspace.corpus, undefined, cancel)).rejects.toThrow(Cancelled);
    expect(() => classify(workspace.corpus, { model: 'xlm-roberta-base' }, quietly)).toThrow(/not installed/);
    expect(() => diacritize(workspace.corpus, { model: 'lexical' }, quietly)).toThrow(
      /Choose from: built-in/,
    );
    writeTree({ 'xlm-roberta-base/SHA256SUMS': 'damaged' }, userPath('data', 'models'));
    expect(toFailure(await classify(workspace.corpus, {}, quietly).catch((error) => error))).toEqual({
      kind: 'user',
      message: expect.stringMatching(/is damaged/),
    });
    expect(workspace.views()).toEqual(before);
  });
});

it('diacritizes with no labelled example', async () => {
  const workspace = await Workspace.withGold({ [ALLOWED_FILE]: '', [POSSIBLE_FILE]: '' });
  await workspace.importVotes([['bare', 'A', '']]);
  await diacritize(workspace.corpus, {}, quietly);
  expect(workspace.views()).toMatchObject([{ label: null, votes: [{ source: { name: 'diacritizer' } }] }]);
});

it("refits with the homograph's own model, on the corrected labels, and explains a vote", async () => {
  const workspace = await learnable();
  expect(await refit(workspace.corpus, 'אפשר', quietly)).toBeNull();
  await classify(workspace.corpus, { model: 'lexical' }, quietly);
  const { answer, pieces } = await explainVote(workspace.corpus, workspace.view('p3').id, quietly);
  expect(pieces.map(({ text }) => text).join('')).toBe('ביום p3 אי אפשר היום לצאת');
  expect([answer, pieces.toSorted((a, b) => b.pull - a.pull)[0].text]).toEqual([2, 'אי']);

  for (let n = 1; n < 20; n++) {
    workspace.choose(`a${n}`, 2);
    workspace.choose(`p${n}`, 1);
  }
  expect(await refit(workspace.corpus, 'אפשר', quietly)).toMatchObject({ models: ['lexical'] });
  expect(workspace.queue({ only: 'disputed' })).toHaveLength(2);
});

it("counts a diacritizer's mere lean as no dispute", async () => {
  const workspace = await learnable();
  const votes = workspace.corpus.occurrences.listKeys('אפשר').map((key) => [key, { 1: 0.49, 2: 0.51 }]);
  storeModelVotes(
    workspace.corpus,
    'אפשר',
    { source: { name: 'diacritizer', kind: 'diacritizer' }, model: 'built-in', votes },
    quietly,
  );
  expect(workspace.progress().disputesLeft).toBe(0);
});

it.each([
  ['record', 'récord', 'recórd', 'They ‡record‡ it'],
  ['علم', 'عِلْم', 'عَلَم', 'هذا ‡علم‡ كبير'],
])('the diacritizer abstains on %s, and takes back any earlier votes', async (word, first, second, text) => {
  const workspace = new Workspace();
  await workspace.import(
    scratchFile('votes.csv', `sentence,label\n${text} 1,${first}\n${text} 2,${second}\n`),
  );
  expect(workspace.corpus.inventory.listAnalyses(word)).toHaveLength(2);
  const abstained = { homographs: 0, votes: 0, skipped: [word] };
  expect(await diacritize(workspace.corpus, {}, quietly)).toMatchObject(abstained);

  const votes = workspace.corpus.occurrences.listKeys(word).map((key) => [key, { 1: 0.99, 2: 0.01 }]);
  const source = { name: 'diacritizer', kind: 'diacritizer' };
  storeModelVotes(workspace.corpus, word, { source, model: 'built-in', votes }, quietly);
  expect(await diacritize(workspace.corpus, {}, quietly)).toMatchObject(abstained);
  expect(votesBy(workspace, 'diacritizer')).toEqual([undefined, undefined]);
  expect(workspace.corpus.counts.areConsistent(word)).toBe(true);
});
