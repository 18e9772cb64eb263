import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { learnWords } from '../../src-main/learning/words.ts';
import { confirm } from '../../src-main/review/decisions.ts';
import { reassessCorpus, runExclusive } from '../../src-main/review/reassess.ts';
import { decideTyped } from '../../src-main/review/typed-analysis.ts';
import { listProblems } from '../replication/support.ts';
import { qatal, qatalLong, qetel, ROOTS } from '../stats/pooled/support.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { scratchFile } from '../support/files.ts';
import { EXPERT, quietly } from '../support/workspace.ts';

// Each spelling is `qatal` five times. Ten are also `qatalLong` once, and ten `qetel`.
const [LONG, SEGOL, PLAIN] = [ROOTS.slice(0, 10), ROOTS.slice(10, 20), ROOTS.slice(20, 40)];
const toLine = (root, last) => `${`${qatal(root)} `.repeat(5)}${last(root)}.\n`;
const TEXT = [
  ...LONG.map((root) => toLine(root, qatalLong)),
  ...SEGOL.map((root) => toLine(root, qetel)),
  ...PLAIN.map((root) => toLine(root, qatal)),
].join('');

class Text extends DocumentWorkspace {
  static async create() {
    return Object.setPrototypeOf(await DocumentWorkspace.withDocuments({ 'a.txt': TEXT }), Text.prototype);
  }

  /** The spelling's last word, which is its odd one. */
  odd(root) {
    return this.words(root).find(({ sentence }) => sentence.after.trim() === '.');
  }

  /** `answer` gives a word's pointing from its spelling. */
  vote(source, answer) {
    const { corpus } = this;
    runExclusive(corpus, quietly, () =>
      corpus.stageAndPublish('import votes', (changeset) =>
        changeset.stage(this.views(), ({ id, homograph }) => {
          const digit = changeset.inventory.addAnalysis(homograph, { pointed: answer(homograph) });
          changeset.addVote(homograph, corpus.occurrences.findKey(id), source, digit, null);
        }),
      ),
    );
  }

  learn() {
    learnWords(this.corpus);
    return this.risks();
  }

  risks() {
    const describe = (view) => [view.id, [view.risk, view.disputed, this.nameOf(view, view.suggestion)]];
    return Object.fromEntries(this.views().map(describe));
  }
}

const diacritizer = (name) => ({ name, kind: 'diacritizer' });
const errOn = (roots) => (root) => (roots.includes(root) ? qetel : qatal)(root);

it('gives the same risks in either order of import, and one reliability for all spellings', async () => {
  const sources = [
    [diacritizer('good'), errOn(PLAIN.slice(0, 1))],
    [diacritizer('poor'), errOn(PLAIN.slice(0, 8))],
  ];
  const [one, other] = [await Text.create(), await Text.create()];
  for (const source of sources) one.vote(...source);
  for (const source of sources.toReversed()) other.vote(...source);
  expect(other.risks()).toEqual(one.risks());

  const [first, ...rest] = one.overview().homographs.map(({ reliability }) => reliability);
  expect(first.good).toBeGreaterThan(first.poor);
  for (const reliability of rest) expect(reliability).toEqual(first);
});

it("disputes a word for a tagger's objection, but not for a poor diacritizer's beside a good one", async () => {
  const text = await Text.create();
  text.vote(diacritizer('good'), errOn([]));
  text.vote(diacritizer('poor'), errOn(PLAIN.slice(0, 8)));
  expect(text.odd(PLAIN[0]).disputed).toBe(false);

  text.vote({ name: 'Dana', kind: 'tagger' }, errOn([PLAIN[9]]));
  expect(text.odd(PLAIN[9])).toMatchObject({ disputed: true, label: 1 });
});

it('carries a kind of difference over to other spellings, and forgets it on undo', async () => {
  const text = await Text.create();
  const [before, stats] = [text.risks(), text.stats()];
  const [long, segol] = [text.odd(LONG[9]), text.odd(SEGOL[9])];
  for (const root of LONG.slice(0, 6)) confirm(text.corpus, EXPERT, [text.odd(root).id], []);
  text.learn();
  expect(text.odd(LONG[9]).risk).toBeLessThan(long.risk);
  for (const root of SEGOL.slice(0, 4)) text.correct(text.odd(root), qatal(root));
  text.learn();

  expect(text.odd(SEGOL[9]).risk / segol.risk).toBeGreaterThan((5 * text.odd(LONG[9]).risk) / long.risk);
  expect(listProblems(text.corpus.path)).toEqual([]);

  for (let step = 0; step < 10; step++) text.undo();
  expect(text.learn()).toEqual(before);
  expect(text.stats()).toEqual(stats);
});

it("doubts a spelling's other places once one is corrected, though nothing else did", async () => {
  const text = await Text.create();
  const before = text.risks();
  const [root] = PLAIN;
  decideTyped(text.corpus, EXPERT, text.odd(root).id, qetel(root));
  reassessCorpus(text.corpus, quietly);
  text.learn();
  expect(text.words(root).filter(({ disputed }) => disputed)).toHaveLength(5);

  text.undo();
  reassessCorpus(text.corpus, quietly);
  expect(text.learn()).toEqual(before);
});

it('comes to the same risks whether the votes came before the decisions or after them', async () => {
  const [one, other] = [await Text.create(), await Text.create()];
  const steps = [
    (text) => text.correct(text.odd(SEGOL[0]), qatal(SEGOL[0])),
    (text) => text.vote(diacritizer('good'), errOn(PLAIN.slice(0, 1))),
  ];
  const run = (text, order) => order.map((step) => (step(text), text.learn())).at(-1);
  expect(run(one, steps)).toEqual(run(other, steps.toReversed()));
});

it.each(['sync', 'import'])('keeps the fit through an outside edit that comes by %s', async (how) => {
  const text = await Text.create();
  const [model, before] = [text.corpus.pooledFit.find('model'), text.odd(LONG[0]).risk];
  const path = join(text.folder, 'a.txt');
  const [root] = PLAIN;
  writeFileSync(path, readFileSync(path, 'utf8').replace(`${qatal(root)}.`, `${qatalLong(root)}.`));
  await (how === 'sync' ? text.sync() : text.import(text.folder, { as: 'gold' }));
  expect(text.corpus.pooledFit.find('model')).toEqual(model);
  expect(text.odd(root).risk).toBeCloseTo(before);
});

it('learns all spellings at a call for one, on a thread of its own', async () => {
  const text = await Text.create();
  const { risk } = text.odd(SEGOL[9]);
  for (const root of SEGOL.slice(0, 2)) text.correct(text.odd(root), qatal(root));
  const api = new Api('window');
  onTestFinished(() => api.close());
  await api.call('corpus.open', { path: text.corpus.path });
  await api.call('review.learn', { homograph: SEGOL[0] });
  expect(text.corpus.learning.listOutdated()).toEqual([]);
  expect(text.odd(SEGOL[9]).risk).toBeGreaterThan(risk);
});

it('disputes a word on which most outputs agree against the text, however short that is', async () => {
  const point = (word) => `הַיֶּלֶד קָרָא ${word} יָשָׁן בַּגִּנָּה.\n`;
  const text = await DocumentWorkspace.withDocuments({ 'a.txt': point('סַפָּר') });
  const disputesWith = async (name, word) => {
    await text.import(scratchFile(`${name}.txt`, point(word)), { as: 'diacritizer' });
    return text.queue({ only: 'disputed' }).map(({ homograph }) => homograph);
  };
  expect(await disputesWith('first', 'סֵפֶר')).toEqual(['ספר']);
  expect(await disputesWith('second', 'סַפָּר')).toEqual([]);
  expect(await disputesWith('third', 'סֵפֶר')).toEqual(['ספר']);
});
