import { expect, it } from 'vitest';
import { confirm, decide, markHard } from '../../src-main/review/decisions.ts';
import { classify, COLLEAGUE, copyWorkspace, mergeInto, listProblems } from '../replication/support.ts';
import { scratchFile } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, POSSIBLE } from '../support/workspace.ts';

const SAYS_ALLOWED = { 1: 0.9, 2: 0.1 };
const SAYS_POSSIBLE = { 1: 0.1, 2: 0.9 };

/** The classifier objects to a1, a2 and a3. */
async function disputed() {
  const workspace = await Workspace.withGold();
  classify(workspace, SAYS_POSSIBLE);
  return workspace;
}

const idsOf = (workspace, ...tags) => tags.map((tag) => workspace.view(tag).id);

function hardSetOf(workspace) {
  const hard = workspace.views().filter(({ isHard }) => isHard);
  expect(workspace.corpus.concordance.count({ states: ['hard'] })).toBe(hard.length);
  return hard.map(({ sentence }) => sentence.before.split(' ')[1]).join(' ');
}

it.each([
  [
    'one by one',
    (workspace) => ['a1', 'a2', 'p1'].forEach((tag) => workspace.choose(tag, workspace.view(tag).label)),
  ],
  [
    'by confirming a page',
    (workspace) => confirm(workspace.corpus, EXPERT, idsOf(workspace, 'a1', 'a2', 'p1'), []),
  ],
  [
    'by choosing in bulk',
    (workspace) =>
      decide(workspace.corpus, EXPERT, idsOf(workspace, 'a1', 'a2', 'p1'), { kind: 'choose', reading: 1 }),
  ],
  [
    'from a file',
    (workspace) => {
      const rows = idsOf(workspace, 'a1', 'a2', 'p1').map((id, n) => `${id},${n < 2 ? ALLOWED : POSSIBLE}`);
      return workspace.decideFrom(scratchFile('d.csv', ['id,label', ...rows].join('\n')));
    },
  ],
])(
  'takes in the labels that are upheld against the classifier %s, whatever it says later',
  async (_, uphold) => {
    const workspace = await disputed();
    await uphold(workspace);
    expect(hardSetOf(workspace)).toBe('a1 a2');
    classify(workspace, SAYS_ALLOWED);
    expect(hardSetOf(workspace)).toBe('a1 a2');
    while (workspace.undo());
    expect(hardSetOf(workspace)).toBe('');
    while (workspace.redo());
    expect(hardSetOf(workspace)).toBe('a1 a2');
  },
);

it('lets go of a label that is corrected or excluded, until that is undone', async () => {
  const workspace = await disputed();
  workspace.choose('a1', 1);
  markHard(workspace.corpus, EXPERT, idsOf(workspace, 'p1'), true);
  workspace.choose('a1', 2);
  workspace.exclude('p1');
  expect(hardSetOf(workspace)).toBe('');
  workspace.undo();
  workspace.undo();
  expect(hardSetOf(workspace)).toBe('a1 p1');
});

it('takes in no correction, even a confirmed one, and keeps out what the expert took out', async () => {
  const workspace = await disputed();
  workspace.choose('p1', 1);
  confirm(workspace.corpus, EXPERT, idsOf(workspace, 'p1', 'a1'), []);
  markHard(workspace.corpus, EXPERT, idsOf(workspace, 'a1'), false);
  classify(workspace, SAYS_POSSIBLE);
  expect(hardSetOf(workspace)).toBe('');
});

it('travels with a merge, and waits while the copies disagree', async () => {
  const workspace = await disputed();
  const copy = copyWorkspace(workspace);
  workspace.choose('a1', 1);
  workspace.choose('a2', 1);
  copy.choose('a2', 2, COLLEAGUE);
  classify(copy, SAYS_ALLOWED);
  mergeInto(copy, workspace);
  expect(hardSetOf(copy)).toBe('a1');
  copy.choose('a2', 1, COLLEAGUE);
  expect(hardSetOf(copy)).toBe('a1 a2');
  expect(listProblems(copy.corpus.path)).toEqual([]);
});
