import { expect, it } from 'vitest';
import { importsOf } from '../../src-main/replication/imports.ts';
import {
  answerAudit,
  auditsOf,
  auditViewOf,
  openAudit,
  planAudit,
  startAudit,
} from '../../src-main/evaluation/audit.ts';
import { mergeAnalysis } from '../../src-main/review/inventory.ts';
import { ALLOWED, ALLOWED_FILE, Desk, EXPERT, line, POSSIBLE_FILE } from '../support/workspace.ts';
import { withdraw } from '../replication/support.ts';

const TAGS = Array.from({ length: 40 }, (_, n) => `t${n}`);
const pointedDesk = () =>
  Desk.withGold({ [ALLOWED_FILE]: TAGS.map((tag) => line(tag, ALLOWED)).join('\n'), [POSSIBLE_FILE]: '' });
const start = (desk, seed = 'seed', size = 10) => startAudit(desk.corpus, { who: 'expert', size, seed });
const tagsOf = (desk, id) =>
  auditViewOf(desk.corpus, id).blind.map(({ context }) => context.before.split(' ')[1]);

it('draws by its seed, from decided sentences too, and shows nothing that gives the label away', () => {
  const desk = pointedDesk();
  const drawn = tagsOf(desk, start(desk));
  desk.choose(drawn[0], 2);
  const again = start(desk);
  expect(tagsOf(desk, again)).toEqual(drawn);
  expect(tagsOf(desk, start(desk, 'another'))).not.toEqual(drawn);
  expect(auditViewOf(desk.corpus, again).blind[0]).toEqual({
    place: 0,
    homograph: 'אפשר',
    context: { before: `משפט ${drawn[0]} שבו `, target: 'אפשר', after: ' לעבוד.' },
    answer: null,
  });
  expect(auditsOf(desk.corpus)).toHaveLength(3);
});

it('counts as errors the mismatches that the expert upholds in the open', () => {
  const desk = pointedDesk();
  const id = start(desk);
  const [error, slip] = tagsOf(desk, id);
  desk.exclude(TAGS.find((tag) => !tagsOf(desk, id).includes(tag)));
  for (let place = 0; place < 9; place++) answerAudit(desk.corpus, id, place, place < 2 ? 2 : 1);
  expect(() => openAudit(desk.corpus, id)).toThrow(/still to read: 1/);
  answerAudit(desk.corpus, id, 9, 1);
  expect(auditViewOf(desk.corpus, id).mismatches).toEqual([]);

  expect(openAudit(desk.corpus, id)).toMatchObject({
    stage: 'judging',
    result: null,
    blind: [],
    mismatches: [{ isJudged: false }, { isJudged: false }],
  });
  expect(() => answerAudit(desk.corpus, id, 0, 1)).toThrow(/final/);
  desk.choose(error, 2);
  desk.choose(slip, 1);
  // As SciPy's hypergeometric distribution has it: 1 to 16 of 40.
  expect(auditViewOf(desk.corpus, id)).toMatchObject({
    population: 40,
    stage: 'done',
    result: {
      errors: 1,
      rate: { estimate: 0.1, low: 1 / 40, high: 16 / 40 },
      errorsLeft: { low: 0, high: 15 },
    },
  });
});

it('keeps a finished result through undos, later decisions, merged analyses and a withdrawal', () => {
  const desk = pointedDesk();
  const id = start(desk);
  const [first, second] = tagsOf(desk, id);
  for (let place = 0; place < 10; place++) answerAudit(desk.corpus, id, place, place < 2 ? 2 : 1);
  openAudit(desk.corpus, id);
  desk.choose(first, 2);
  expect(desk.undo().warnings).toEqual([]);
  desk.choose(second, 2);
  expect(auditViewOf(desk.corpus, id).stage).toBe('judging');
  desk.choose(first, 2);
  const finished = auditsOf(desk.corpus);
  expect(finished).toMatchObject([{ stage: 'done', result: { errors: 2 } }]);

  for (const change of [
    () => expect(desk.undo().warnings).toEqual([expect.stringMatching(/audit that is finished/)]),
    () => desk.choose(second, 1),
    () => mergeAnalysis(desk.corpus, EXPERT, 'אפשר', 2, 1),
    () => withdraw(desk, importsOf(desk.corpus)[0].id),
    () => desk.restart(),
  ]) {
    change();
    expect(auditsOf(desk.corpus)).toEqual(finished);
  }
});

it('has an empty plan for an empty corpus, and refuses to draw more than there is', () => {
  const desk = new Desk();
  expect(planAudit(desk.corpus, undefined).options[0].sizes).toEqual([0, 0, 0]);
  expect(() => start(desk)).toThrow(/only 0 labelled/);
});
