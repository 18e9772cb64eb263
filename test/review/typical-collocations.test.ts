import { expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { findTypicalCollocations, hasFewSentences } from '../../src-main/review/typical-collocations.ts';
import { scratchFile } from '../support/files.ts';
import { ALLOWED_FILE, Workspace, EXPERT, POSSIBLE_FILE } from '../support/workspace.ts';

let serial = 0;
/** Each `_` becomes a number of its own, which is no collocate. */
const repeat = (count, pattern) =>
  Array.from({ length: count }, () => `${pattern.replaceAll('_', () => ++serial)}\n`).join('');

const phrasesIn = (workspace) =>
  findTypicalCollocations(workspace.corpus, 'אפשר').map(
    ({ digit, side, word }) => `${digit} ${side === 'before' ? `${word} ~` : `~ ${word}`}`,
  );

it('gives each analysis its three commonest neighbours that the others lack', async () => {
  const shared = repeat(20, '_ ‡אפשר‡ של _') + repeat(2, '_ ‡אפשר‡ _');
  const workspace = await Workspace.withGold({
    [ALLOWED_FILE]:
      shared + repeat(5, '_ ‡אפשר‡ להם') + repeat(9, '_ וה‡אפשר‡, _') + repeat(2, '_ ‡אפשר‡ נדיר'),
    [POSSIBLE_FILE]:
      repeat(30, '_ ‡אפשר‡ של _') +
      repeat(8, '_ אי ‡אפשר‡') +
      repeat(6, '_ ‡אפשר‡ היה') +
      repeat(5, '_ ‡אפשר‡ לומר') +
      repeat(4, '_ ‡אפשר‡ גם'),
  });
  expect(phrasesIn(workspace)).toEqual(['1 ~ להם', '2 אי ~', '2 ~ היה', '2 ~ לומר']);
});

it('does not take a common word for typical of a reading that is merely far commoner', async () => {
  const workspace = await Workspace.withGold({
    [ALLOWED_FILE]: repeat(2, '_ ‡אפשר‡ של') + repeat(8, '_ ‡אפשר‡ _'),
    [POSSIBLE_FILE]: repeat(100, '_ ‡אפשר‡ של') + repeat(400, '_ ‡אפשר‡ _'),
  });
  expect(phrasesIn(workspace)).toEqual([]);
});

it("follows today's labels, through a correction and its undo", async () => {
  const workspace = await Workspace.withGold({
    [ALLOWED_FILE]: repeat(4, '_ אי ‡אפשר‡') + repeat(4, '_ ‡אפשר‡ _'),
    [POSSIBLE_FILE]: repeat(4, '_ ‡אפשר‡ _'),
  });
  const family = workspace.views().filter(({ sentence }) => sentence.before.includes('אי'));
  decide(
    workspace.corpus,
    EXPERT,
    family.map(({ id }) => id),
    { kind: 'choose', reading: 2 },
  );
  expect(phrasesIn(workspace)).toEqual(['2 אי ~']);
  workspace.undo();
  expect(phrasesIn(workspace)).toEqual(['1 אי ~']);
});

it('leaves out a collocation whose labels are in doubt', async () => {
  const family = repeat(3, '_ אי ‡אפשר‡');
  const workspace = await Workspace.withGold({
    [ALLOWED_FILE]: family,
    [POSSIBLE_FILE]: repeat(4, '_ ‡אפשר‡ _'),
  });
  expect(phrasesIn(workspace)).toEqual(['1 אי ~']);
  await workspace.import(scratchFile('votes.csv', `sentence,A,B,C\n${family.replaceAll('\n', ',2,2,2\n')}`));
  expect(phrasesIn(workspace)).toEqual([]);
});

it('counts a large homograph off the thread that answers keys', async () => {
  const workspace = await Workspace.withGold({
    [ALLOWED_FILE]: repeat(5, '_ ‡אפשר‡ להם'),
    [POSSIBLE_FILE]: repeat(4000, '_ אי ‡אפשר‡'),
  });
  expect(hasFewSentences(workspace.corpus, 'אפשר')).toBe(false);
  const api = new Api('window');
  onTestFinished(() => api.close());
  await api.call('corpus.open', { path: workspace.corpus.path });
  const counting = api.call('inventory.collocations', { homograph: 'אפשר' });
  expect(await api.call('jobs.list', {})).toMatchObject([{ operation: 'inventory.collocations.many' }]);
  expect(await counting).toEqual([
    { digit: 1, side: 'after', word: 'להם', count: 5 },
    { digit: 2, side: 'before', word: 'אי', count: 4000 },
  ]);
});
