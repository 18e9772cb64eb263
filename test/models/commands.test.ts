import { describe, expect, it } from 'vitest';
import { Cancelled, failureOf } from '../../src-main/util/errors.ts';
import { checkCorpus, classify, diacritize, refit } from '../../src-main/models/commands.ts';
import { explainVote } from '../../src-main/models/explain.ts';
import { storeModelVotes } from '../../src-main/models/store-votes.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { removeTree } from '../../src-main/util/remove.ts';
import { ALLOWED_FILE, Desk, POSSIBLE_FILE, quietly } from '../support/workspace.ts';
import { scratchFile, writeTree } from '../support/files.ts';

const many = (sentenceOf) => Array.from({ length: 20 }, (_, n) => `${sentenceOf(n)}\n`).join('');
const learnable = () =>
  Desk.withGold({
    [ALLOWED_FILE]: many((n) => `ביום a${n} המנהל ‡אפשר‡ היום לצאת`),
    [POSSIBLE_FILE]: many((n) => `ביום p${n} אי ‡אפשר‡ היום לצאת`),
    'עם/עַם.txt': 'כל ‡עם‡ ודגלו\n',
  });
const votesBy = (desk, name) =>
  desk.views().map(({ votes }) => votes.find(({ source }) => source.name === name));

describe('checking a corpus', () => {
  it('casts both kinds of vote, changes no label, and names what it had to skip', async () => {
    const desk = learnable();
    const labels = desk.views().map(({ label }) => label);
    expect(await checkCorpus(desk.corpus, 'אפשר', quietly)).toEqual({
      models: ['built-in'],
      homographs: 1,
      votes: 80,
      skipped: ['עם'],
    });
    expect(desk.stats().votes).toEqual({ gold: 41, classifier: 40, diacritizer: 40 });
    expect(desk.views().map(({ label }) => label)).toEqual(labels);
    expect(votesBy(desk, 'classifier').map((vote) => vote?.answer)).toEqual([
      ...labels.slice(0, 40),
      undefined,
    ]);
  });

  it('gives the same votes from the cache as without it', async () => {
    const desk = learnable();
    await classify(desk.corpus, {}, quietly);
    const fresh = votesBy(desk, 'classifier');
    await refit(desk.corpus, 'אפשר', quietly);
    expect(votesBy(desk, 'classifier')).toEqual(fresh);
    removeTree(userPath('cache', 'vectors'));
    await refit(desk.corpus, 'אפשר', quietly);
    expect(votesBy(desk, 'classifier')).toEqual(fresh);
  });

  it('can be cancelled where the cache has every answer', async () => {
    const desk = learnable();
    await diacritize(desk.corpus, {}, quietly);
    const other = learnable();
    const cancelLate = (_, done) => {
      if (done > 0) throw new Cancelled();
    };
    await expect(diacritize(other.corpus, { homograph: 'אפשר' }, cancelLate)).rejects.toThrow(Cancelled);
    expect(other.stats().votes).toEqual({ gold: 41 });
  });

  it('leaves the earlier votes whole when cancelled, or when a model is missing or damaged', async () => {
    const desk = learnable();
    await classify(desk.corpus, { model: 'lexical' }, quietly);
    const before = desk.views();
    const cancel = () => {
      throw new Cancelled();
    };
    await expect(checkCorpus(desk.corpus, undefined, cancel)).rejects.toThrow(Cancelled);
    expect(() => classify(desk.corpus, { model: 'xlm-roberta-base' }, quietly)).toThrow(/not installed/);
    expect(() => diacritize(desk.corpus, { model: 'lexical' }, quietly)).toThrow(/Choose from: built-in/);
    writeTree({ 'xlm-roberta-base/SHA256SUMS': 'damaged' }, userPath('data', 'models'));
    expect(failureOf(await classify(desk.corpus, {}, quietly).catch((error) => error))).toEqual({
      kind: 'user',
      message: expect.stringMatching(/is damaged/),
    });
    expect(desk.views()).toEqual(before);
  });
});

it('diacritizes with no labelled example', async () => {
  const desk = Desk.withGold({ [ALLOWED_FILE]: '', [POSSIBLE_FILE]: '' });
  desk.importVotes([['bare', 'A', '']]);
  await diacritize(desk.corpus, {}, quietly);
  expect(desk.views()).toMatchObject([{ label: null, votes: [{ source: { name: 'diacritizer' } }] }]);
});

it("refits with the homograph's own model, on the corrected labels, and explains a vote", async () => {
  const desk = learnable();
  expect(await refit(desk.corpus, 'אפשר', quietly)).toBeNull();
  await classify(desk.corpus, { model: 'lexical' }, quietly);
  const { answer, pieces } = await explainVote(desk.corpus, desk.view('p3').id, quietly);
  expect(pieces.map(({ text }) => text).join('')).toBe('ביום p3 אי אפשר היום לצאת');
  expect([answer, pieces.toSorted((a, b) => b.pull - a.pull)[0].text]).toEqual([2, 'אי']);

  for (let n = 1; n < 20; n++) {
    desk.choose(`a${n}`, 2);
    desk.choose(`p${n}`, 1);
  }
  expect(await refit(desk.corpus, 'אפשר', quietly)).toMatchObject({ models: ['lexical'] });
  expect(desk.queue({ only: 'disputed' })).toHaveLength(2);
});

it("counts a diacritizer's mere lean as no dispute", () => {
  const desk = learnable();
  const votes = desk.corpus.occurrences.keysOf('אפשר').map((key) => [key, { 1: 0.49, 2: 0.51 }]);
  storeModelVotes(
    desk.corpus,
    'אפשר',
    { source: { name: 'diacritizer', kind: 'diacritizer' }, model: 'built-in', votes },
    quietly,
  );
  expect(desk.progress().disputesLeft).toBe(0);
});

it.each([
  ['record', 'récord', 'recórd', 'They ‡record‡ it'],
  ['علم', 'عِلْم', 'عَلَم', 'هذا ‡علم‡ كبير'],
])('the diacritizer abstains on %s, and takes back any earlier votes', async (word, first, second, text) => {
  const desk = new Desk();
  desk.import(scratchFile('votes.csv', `sentence,label\n${text} 1,${first}\n${text} 2,${second}\n`));
  expect(desk.corpus.inventory.analysesOf(word)).toHaveLength(2);
  const abstained = { homographs: 0, votes: 0, skipped: [word] };
  expect(await diacritize(desk.corpus, {}, quietly)).toMatchObject(abstained);

  const votes = desk.corpus.occurrences.keysOf(word).map((key) => [key, { 1: 0.99, 2: 0.01 }]);
  const source = { name: 'diacritizer', kind: 'diacritizer' };
  storeModelVotes(desk.corpus, word, { source, model: 'built-in', votes }, quietly);
  expect(await diacritize(desk.corpus, {}, quietly)).toMatchObject(abstained);
  expect(votesBy(desk, 'diacritizer')).toEqual([undefined, undefined]);
  expect(desk.corpus.counts.isCountedRight(word)).toBe(true);
});
