import { expect, it } from 'vitest';
import {
  answerAudit,
  listAudits,
  loadAuditView,
  unblindAudit,
  planAudit,
  startAudit,
} from '../../../src-main/evaluation/audit/audit.ts';
import { listImports } from '../../../src-main/replication/withdraw-import.ts';
import { mergeAnalysis } from '../../../src-main/review/inventory.ts';
import { withdraw } from '../../replication/support.ts';
import { ALLOWED, ALLOWED_FILE, Workspace, EXPERT, line, POSSIBLE_FILE } from '../../support/workspace.ts';

const TAGS = Array.from({ length: 40 }, (_, n) => `t${n}`);
const pointedWorkspace = () =>
  Workspace.withGold({
    [ALLOWED_FILE]: TAGS.map((tag) => line(tag, ALLOWED)).join('\n'),
    [POSSIBLE_FILE]: '',
  });
const start = (workspace, seed = 'seed', size = 10) =>
  startAudit(workspace.corpus, { who: 'expert', size, seed });
const tagsOf = (workspace, id) =>
  loadAuditView(workspace.corpus, id).blind.map(({ context }) => context.before.split(' ')[1]);

it('draws by its seed, from decided sentences too, and shows nothing that gives the label away', async () => {
  const workspace = await pointedWorkspace();
  const drawn = tagsOf(workspace, start(workspace));
  workspace.choose(drawn[0], 2);
  const again = start(workspace);
  expect(tagsOf(workspace, again)).toEqual(drawn);
  expect(tagsOf(workspace, start(workspace, 'another'))).not.toEqual(drawn);
  expect(loadAuditView(workspace.corpus, again).blind[0]).toEqual({
    place: 0,
    homograph: 'אפשר',
    context: { before: `משפט ${drawn[0]} שבו `, target: 'אפשר', after: ' לעבוד.' },
    answer: null,
  });
  expect(listAudits(workspace.corpus)).toHaveLength(3);
});

it('counts as errors the mismatches that the expert upholds in the open', async () => {
  const workspace = await pointedWorkspace();
  const id = start(workspace);
  const [error, slip] = tagsOf(workspace, id);
  workspace.exclude(TAGS.find((tag) => !tagsOf(workspace, id).includes(tag)));
  for (let place = 0; place < 9; place++) answerAudit(workspace.corpus, id, place, place < 2 ? 2 : 1);
  expect(() => unblindAudit(workspace.corpus, id)).toThrow(/still to read: 1/);
  answerAudit(workspace.corpus, id, 9, 1);
  expect(loadAuditView(workspace.corpus, id).mismatches).toEqual([]);

  expect(unblindAudit(workspace.corpus, id)).toMatchObject({
    stage: 'judging',
    result: null,
    blind: [],
    mismatches: [{ isJudged: false }, { isJudged: false }],
  });
  expect(() => answerAudit(workspace.corpus, id, 0, 1)).toThrow(/final/);
  workspace.choose(error, 2);
  workspace.choose(slip, 1);
  // As SciPy's hypergeometric distribution has it: 1 to 16 of 40.
  expect(loadAuditView(workspace.corpus, id)).toMatchObject({
    population: 40,
    stage: 'done',
    result: {
      errors: 1,
      rate: { estimate: 0.1, low: 1 / 40, high: 16 / 40 },
      errorsLeft: { low: 0, high: 15 },
    },
  });
});

it('keeps a finished result through undos, later decisions, merged analyses and a withdrawal', async () => {
  const workspace = await pointedWorkspace();
  const id = start(workspace);
  const [first, second] = tagsOf(workspace, id);
  for (let place = 0; place < 10; place++) answerAudit(workspace.corpus, id, place, place < 2 ? 2 : 1);
  unblindAudit(workspace.corpus, id);
  workspace.choose(first, 2);
  expect(workspace.undo().warnings).toEqual([]);
  workspace.choose(second, 2);
  expect(loadAuditView(workspace.corpus, id).stage).toBe('judging');
  workspace.choose(first, 2);
  const finished = listAudits(workspace.corpus);
  expect(finished).toMatchObject([{ stage: 'done', result: { errors: 2 } }]);

  for (const change of [
    () => expect(workspace.undo().warnings).toEqual([expect.stringMatching(/audit that is finished/)]),
    () => workspace.choose(second, 1),
    () => mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', 2, 1),
    () => withdraw(workspace, listImports(workspace.corpus)[0].id),
    () => workspace.restart(),
  ]) {
    change();
    expect(listAudits(workspace.corpus)).toEqual(finished);
  }
});

it('has an empty plan for an empty corpus, and refuses to draw more than there is', () => {
  const workspace = new Workspace();
  expect(planAudit(workspace.corpus, undefined).options[0].sizes).toEqual([0, 0, 0]);
  expect(() => start(workspace)).toThrow(/only 0 labelled/);
});
