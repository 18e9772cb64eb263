import { expect, it } from 'vitest';
import { answerAudit, listAudits, unblindAudit, startAudit } from '../../src-main/evaluation/audit/audit.ts';
import { mergeAudit, serializeAudit } from '../../src-main/replication/merge-audits.ts';
import { ALLOWED, ALLOWED_FILE, Workspace, lines, POSSIBLE, POSSIBLE_FILE } from '../support/workspace.ts';
import { COLLEAGUE, copyWorkspace, mergeInto } from './support.ts';

const gold = () => Workspace.withGold({ [ALLOWED_FILE]: lines('a1'), [POSSIBLE_FILE]: lines('p1', 'p2') });
const start = (workspace) => startAudit(workspace.corpus, { who: 'expert', size: 3, seed: '1' });
const serializeAudits = ({ corpus }) =>
  corpus.audits.list().map((audit) => JSON.parse(JSON.stringify(serializeAudit(corpus, audit))));
const listErrors = (workspace) => listAudits(workspace.corpus).map(({ result }) => result?.errors ?? null);

/** Leaves p1 and p2 to be judged. */
function readAll(workspace, id) {
  for (let place = 0; place < 3; place++) answerAudit(workspace.corpus, id, place, 1);
  unblindAudit(workspace.corpus, id);
}

it('gives back every state of an audit, in any order, to a copy with other digits', async () => {
  const workspace = await gold();
  const id = start(workspace);
  const states = [
    () => undefined,
    () => answerAudit(workspace.corpus, id, 0, 'unsure'),
    () => answerAudit(workspace.corpus, id, 0, 2),
    () => readAll(workspace, id),
    () => workspace.choose('p1', 1),
    () => workspace.choose('p2', 2),
  ].flatMap((step) => (step(), serializeAudits(workspace)));

  for (const length of [3, states.length])
    for (const order of [states.slice(0, length), states.slice(0, length).reverse()]) {
      const copy = new Workspace();
      await copy.importVotes(['p1', 'p2'].map((tag) => [tag, 'A', POSSIBLE]));
      expect(mergeAudit(copy.corpus, states[0])).toBe('unmatched');
      await copy.importVotes([['a1', 'A', ALLOWED]]);
      for (const state of order) mergeAudit(copy.corpus, state);
      expect(new Set(order.map((state) => mergeAudit(copy.corpus, state)))).toEqual(new Set(['unchanged']));
      expect(serializeAudits(copy)).toEqual([states[length - 1]]);
    }
});

it('finishes an audit whose mismatches were judged in two copies', async () => {
  const ours = await gold();
  readAll(ours, start(ours));
  const theirs = copyWorkspace(ours);
  ours.choose('p1', 1);
  theirs.choose('p2', 2, COLLEAGUE);
  mergeInto(ours, theirs);
  mergeInto(theirs, ours);
  expect([listErrors(ours), listErrors(theirs)]).toEqual([[1], [1]]);
});

it('takes no decision for a judgement that was made without seeing the audit', async () => {
  const ours = await gold();
  const theirs = copyWorkspace(ours);
  readAll(ours, start(ours));
  for (const tag of ['p1', 'p2']) theirs.choose(tag, 2, COLLEAGUE);
  mergeInto(ours, theirs);
  expect(listErrors(ours)).toEqual([null]);
});

it('keeps both results of an audit that two copies finished differently', async () => {
  const ours = await gold();
  readAll(ours, start(ours));
  const theirs = copyWorkspace(ours);
  for (const tag of ['p1', 'p2']) ours.choose(tag, 1);
  for (const tag of ['p1', 'p2']) theirs.choose(tag, 2, COLLEAGUE);
  expect([mergeInto(ours, theirs), mergeInto(theirs, ours), mergeInto(ours, theirs)]).toMatchObject([
    { audits: 1 },
    { audits: 1 },
    { audits: 0 },
  ]);
  expect(listErrors(ours)).toEqual([2, 0]);
  expect(serializeAudits(theirs)).toEqual(serializeAudits(ours));
});
