import { describe, expect, it } from 'vitest';
import { compareCandidates, computeMinRisk, findCandidates } from '../../src-main/families/candidates.ts';
import { findFamily } from '../../src-main/families/find.ts';
import { findUnlistedReading } from '../../src-main/families/unlisted-readings.ts';
import { generatePointings } from '../../src-main/hebrew/inflections.ts';
import { learnHomograph } from '../../src-main/learning/learn.ts';
import { withModels } from '../../src-main/models/run.ts';
import { decide, decideEach } from '../../src-main/review/decisions.ts';
import { ALLOWED_FILE, Workspace, EXPERT, POSSIBLE_FILE, quietly } from '../support/workspace.ts';

describe('the rules', () => {
  const ROW = {
    before: '',
    after: '',
    label: 1,
    consensus: 1,
    suggestion: 1,
    risk: 0.05,
    isDecided: 0,
    isOpen: 1,
  };
  const open = (count, fields) => Array.from({ length: count }, () => ({ ...ROW, id: '', ...fields }));
  const decided = (fields) => ({ ...ROW, id: 'recent', isDecided: 1, isOpen: 0, label: 2, ...fields });
  const best = (...rows) =>
    findCandidates('חברות', rows.flat(), new Set(['recent']), 0.08).sort(compareCandidates)[0];
  const after = 'ענק';

  it('offer a collocation after one correction, bring it up after two, and drop it after a confirmation', () => {
    const rows = [...open(20, { after }), decided({ after })];
    expect(best(rows)).toMatchObject({
      pattern: { word: after },
      label: 1,
      reading: 2,
      opensAutomatically: false,
    });
    expect(best(rows, decided({ after })).opensAutomatically).toBe(true);
    expect(best(rows, decided({ after, label: 1 }))).toBeUndefined();
    expect(best(open(20, { after, risk: 0.001 }), decided({ after }))).toBeUndefined();
  });

  it('follow a confirmation that contradicts a collocation, unless both labels are common beside it', () => {
    const rows = [...open(20, { after }), decided({ after, consensus: 2 })];
    expect(best(rows)).toMatchObject({
      pattern: { word: after },
      label: 1,
      reading: 2,
      opensAutomatically: false,
    });
    expect(best(rows, open(10, { after, label: 2, consensus: 2 }))).toBeUndefined();
  });

  it('take a function word or an affix for a reason only where the risks agree', () => {
    const likely = { risk: 0.9, suggestion: 2 };
    expect(
      best(open(20, { after: 'של' }), decided({ after: 'של' }), decided({ after: 'של' })),
    ).toBeUndefined();
    expect(best(open(9, { after: 'הביטוח', ...likely }), decided({ after: 'הענק' })).pattern.word).toBe('ה*');
    expect(best(open(9, { before: 'IBM', ...likely }), decided({ before: 'Pan' })).pattern.kind).toBe(
      'latin',
    );
  });

  it('follow the queue down to low risks, passing over what has no label', () => {
    expect([[0.9, 0.5], [0, 0.1, 0.06], [0.001], [0]].map(computeMinRisk)).toEqual([0.08, 0.03, 0.01, 0.08]);
  });

  it('gather the likely ones of one reading, and fill the page with the doubtful', () => {
    const family = best(
      open(30, { risk: 0.2 }),
      open(2, { risk: 0.99, suggestion: 3 }),
      open(6, { risk: 0.8, suggestion: 'other' }),
      open(5, { risk: 0.9, suggestion: 'other', isOpen: 0 }),
      decided({ label: 'other' }),
    );
    expect(family).toMatchObject({ pattern: null, reading: 'other', opensAutomatically: true });
    expect(family.rows.map(({ risk }) => risk)).toEqual([...Array(6).fill(0.8), ...Array(10).fill(0.2)]);
  });
});

describe('a family in a corpus', () => {
  const gold = {
    [ALLOWED_FILE]: [1, 2, 3, 4].map((n) => `משפט s${n} ‡אפשר‡ לנסוע\n`).join(''),
    [POSSIBLE_FILE]: 'משפט p1 אם ‡אפשר‡ כבר\n',
  };

  it('leaves out the flagged and the skipped, and goes with the decision that made it', async () => {
    const workspace = await Workspace.withGold(gold);
    const idsOf = (...tags) => tags.map((tag) => workspace.view(tag).id);
    const find = (skip = {}) =>
      findFamily(workspace.corpus, { ids: idsOf('s1'), skip: { names: [], ids: [], ...skip } });
    workspace.flag('s2');
    workspace.choose('s1', 2);
    await withModels(quietly, (run) => learnHomograph(workspace.corpus, run, 'אפשר'));
    expect(find().lines.map(({ occurrence }) => occurrence.id)).toEqual(idsOf('s3', 's4'));
    expect(find({ names: [find().name] })).toBeNull();
    expect(find({ ids: idsOf('s3') })).toBeNull();
    workspace.undo();
    expect(find()).toBeNull();
  });

  it('is settled whole or not at all, and undone at once', async () => {
    const workspace = await Workspace.withGold(gold);
    const before = workspace.views();
    const settle = (...readings) =>
      decideEach(
        workspace.corpus,
        EXPERT,
        readings.map((reading, at) => ({ id: before[at].id, reading })),
      );
    expect(() => settle(2, 7)).toThrow('אפשר has no analysis 7.');
    expect(workspace.views()).toEqual(before);
    expect(settle(2, 1, 'other').occurrences.map(({ decisions }) => decisions[0].decision)).toEqual([
      { kind: 'choose', reading: 2 },
      { kind: 'confirm', reading: 1 },
      { kind: 'choose', reading: 'other' },
    ]);
    workspace.undo();
    expect(workspace.views()).toEqual(before);
  });
});

describe('an unlisted reading', () => {
  it.each([
    ['בחרה', [], 'בָּחֲרָה'],
    ['סיפר', [], 'סִפֵּר'],
    ['נשבר', [], 'נִשְׁבַּר'],
    ['שמח', ['שָׂמֵחַ'], 'שָׂמַח'],
    ['מלכה', ['מַלְכָּה'], 'מַלְכָּהּ'],
    ['מלך', [], 'מָלַךְ'],
  ])('of %s may be a regular form', (word, known, form) => {
    expect(
      generatePointings(
        word,
        known.map((each) => each.normalize()),
      ),
    ).toContain(form.normalize());
  });

  it('is the largest group that one pointing fits', async () => {
    const his = [
      'היא טסה עם ‡חברה‡ הטוב לרומא.',
      'דנה פגשה את ‡חברה‡ הקרוב דני.',
      'הזמרת ו‡חברה‡ הוותיק יוסי שרו.',
    ];
    const joined = 'בשנה שעברה היא ‡חברה‡ אליהם למסע.';
    const workspace = await Workspace.withGold({
      'חברה/חֲבֵרָה.txt': [...his, joined, ''].join('\n'),
      'חברה/חֶבְרָה.txt': 'זו ‡חברה‡ גדולה.\n',
    });
    const ids = workspace.views().flatMap(({ id, sentence }) => (sentence.before === 'זו ' ? [] : [id]));
    expect(await findUnlistedReading(workspace.corpus, 'חברה', quietly)).toBeNull();
    decide(workspace.corpus, EXPERT, ids, { kind: 'choose', reading: 'other' });
    const { pointings, alike, unlike } = await findUnlistedReading(workspace.corpus, 'חברה', quietly);
    expect(pointings[0]).toBe('חֲבֵרָהּ'.normalize());
    expect(pointings).toContain('חָבְרָה'.normalize());
    expect([alike.length, unlike.map(({ sentence }) => sentence.after)]).toEqual([3, [' אליהם למסע.']]);
  });
});
