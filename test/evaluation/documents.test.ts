import { expect, onTestFinished, test } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { computeAgreement } from '../../src-main/evaluation/agreement/agreement.ts';
import {
  answerAudit,
  loadAuditView,
  planAudit,
  startAudit,
  unblindAudit,
} from '../../src-main/evaluation/audit/audit.ts';
import { computeErrorCurve } from '../../src-main/evaluation/audit/error-curve.ts';
import { formatEvaluations } from '../../src-main/evaluation/scores/tables/write.ts';
import { evaluateWords } from '../../src-main/evaluation/scores/word-accuracy.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { BARBER, STORY, writeRows } from '../support/story.ts';
import { quietly } from '../support/workspace.ts';

/** Of the 14 words, Dana misreads one, and Noa misreads it too, misreads another and skips a third. */
async function withTwoTaggers() {
  const workspace = await DocumentWorkspace.withDocuments(STORY);
  const [shared, skipped, own] = [
    workspace.words('ספר')[0],
    workspace.words('דן')[0],
    workspace.words('עם')[0],
  ];
  const rows = workspace.views().flatMap((word) => {
    const label = word.id === shared.id ? BARBER : workspace.nameOf(word, word.label);
    const noas = word.id === own.id ? 'עַם' : word.id === skipped.id ? '' : label;
    return [
      { id: word.id, tagger: 'Dana', label },
      { id: word.id, tagger: 'Noa', label: noas },
    ];
  });
  await workspace.import(writeRows(rows));
  return workspace;
}

test('word accuracy is pooled over the spellings, and a missing vote is a miss', async () => {
  const { corpus } = await withTwoTaggers();
  const request = { sources: ['Dana', 'Noa'], resamples: 400, seed: 1 };
  const evaluations = evaluateWords(corpus, request, quietly);
  expect(evaluations).toMatchObject([
    { accuracy: 13 / 14, unvoted: 0, comparison: null, ambiguous: { words: 5, accuracy: 4 / 5 } },
    { accuracy: 11 / 14, unvoted: 1, votedAccuracy: 11 / 13, comparison: { difference: -2 / 14 } },
  ]);
  // Two coins fall alike half of the time.
  expect(evaluations[1].comparison.p).toBeCloseTo(0.5, 1);
  expect(evaluations[1].mostMissed).toEqual([
    { homograph: 'ספר', words: 5, misses: 1 },
    { homograph: 'עם', words: 1, misses: 1 },
  ]);
  for (const format of ['text', 'csv', 'markdown', 'latex'])
    expect(formatEvaluations(evaluations, format)).toContain('0.78');
  expect(evaluateWords(corpus, { ...request, homograph: 'עם' }, quietly)).toMatchObject([
    { accuracy: 1 },
    { accuracy: 0 },
  ]);
});

test('agreement takes chance over all the words together', async () => {
  const { krippendorffAlpha, pairs, sources } = computeAgreement((await withTwoTaggers()).corpus, undefined);
  // Of 26 answers, 21 are a spelling's first reading, and 5 its second.
  expect(krippendorffAlpha).toBeCloseTo(1 - 2 / ((2 * 21 * 5) / 25));
  expect(pairs).toMatchObject([{ shared: 13, agreed: 12 }]);
  expect(sources.map(({ accuracy }) => accuracy.estimate)).toEqual([13 / 14, 11 / 13]);
});

test('an audit draws from all the words, and shows no point until it is answered', async () => {
  const { corpus } = await DocumentWorkspace.withDocuments(STORY);
  expect(planAudit(corpus, undefined).population).toBe(14);
  expect(computeErrorCurve(corpus, undefined).occurrences).toBe(14);
  const audit = startAudit(corpus, { who: 'expert', size: 14, seed: '1' });
  const view = loadAuditView(corpus, audit);
  expect(JSON.stringify(view)).not.toMatch(/\p{M}/u);
  for (const { place } of view.blind) answerAudit(corpus, audit, place, 1);
  expect(unblindAudit(corpus, audit).mismatches).toMatchObject([{ frozenLabel: 2 }]);
});

test('what has no meaning for a text is refused before it starts', async () => {
  const { corpus } = await DocumentWorkspace.withDocuments(STORY);
  corpus.close();
  const api = new Api('command line');
  onTestFinished(() => api.close());
  await api.call('corpus.attach', { path: corpus.path });
  for (const [name, input] of [
    ['runs.compare', {}],
    ['mining.sample', { paths: ['absent.txt'] }],
    ['publish', { folder: 'absent' }],
    ['predict.preview', { from: { text: 'ספר' } }],
  ])
    await expect(api.call(name, input)).rejects.toThrow('This corpus holds pointed text.');
});
