import { describe, expect, it } from 'vitest';
import { confirm, decide, markHard, note } from '../../src-main/review/decisions.ts';
import { loadOccurrenceViews } from '../../src-main/review/queue.ts';
import { scratchFile } from '../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  EXPERT,
  GOLD,
  POSSIBLE,
  POSSIBLE_FILE,
} from '../support/workspace.ts';

const tagsOf = (workspace, filter, sort = 'arrival', page = undefined) =>
  loadOccurrenceViews(workspace.corpus, workspace.corpus.concordance.listKeys(filter, sort, page)).map(
    ({ sentence }) => sentence.before.split(' ')[1],
  );
const idsOf = (workspace, ...tags) => tags.map((tag) => workspace.view(tag).id);

async function workedWorkspace() {
  const workspace = await Workspace.withGold();
  await workspace.importVotes([
    ['a1', 'A', POSSIBLE],
    ['a2', 'A', ALLOWED],
    ['p1', 'A', 'unsure'],
    ['p2', 'A', ALLOWED],
    ['bare', 'A', ''],
  ]);
  workspace.choose('p2', 1, { who: 'colleague', how: 'test' });
  workspace.flag('a3');
  note(workspace.corpus, EXPERT, workspace.view('p3').id, 'הערה');
  markHard(workspace.corpus, EXPERT, idsOf(workspace, 'a2'), true);
  return workspace;
}

describe('a filter', () => {
  const voted = (answer) => ({ votes: [{ source: 'A', answer }] });
  it.each([
    [{ homograph: 'אפשר', label: 2 }, 'p1 p3'],
    [{ label: 'none' }, 'bare'],
    [voted('against'), 'a1'],
    [voted('with'), 'a2 p2'],
    [voted('unsure'), 'p1'],
    [voted('none'), 'a3 p3 bare'],
    [
      {
        votes: [
          { source: 'A', answer: 1 },
          { source: 'gold', answer: 2 },
        ],
      },
      'p2',
    ],
    [{ states: ['flagged'] }, 'a3'],
    [{ states: ['noted', 'undecided'] }, 'p3'],
    [{ states: ['hard', 'decided'] }, 'a2'],
    [{ states: ['unsynced', 'corrected'], decidedBy: 'colleague' }, 'p2'],
    [{ states: ['disputed'] }, 'a1 bare'],
    [{ minRisk: 1 }, 'bare'],
    [{ text: 'בוֹ p3' }, 'p3'],
    [{ text: '"\') --', homograph: 'אין' }, ''],
  ])('%j finds and counts "%s"', async (filter, expected) => {
    const workspace = await workedWorkspace();
    expect(tagsOf(workspace, filter).join(' ')).toBe(expected);
    expect(workspace.corpus.concordance.count(filter)).toBe(expected.split(' ').filter(Boolean).length);
  });
});

describe('collocations', () => {
  const collocated = () =>
    Workspace.withGold({
      [ALLOWED_FILE]:
        'משפט s1 אִי ‡אפשר‡ תחילה\nמשפט s2 אי-‡אפשר‡ גם\nמשפט s3 הוא ‡אפשר‡ להם\nמשפט s4 אי ‡אפשר‡ בכלל\n',
      [POSSIBLE_FILE]: 'משפט s5 אי ‡אפשר‡ ללכת\nמשפט s6 בצה"ל ‡אפשר‡\n',
    });

  it('sort the concordance, a page at a time', async () => {
    const workspace = await collocated();
    expect(tagsOf(workspace, {}, 'after')).toEqual(['s6', 's4', 's2', 's3', 's5', 's1']);
    expect(tagsOf(workspace, {}, 'before', { offset: 3, limit: 2 })).toEqual(['s1', 's6']);
    expect(tagsOf(workspace, { neighbour: { side: 'before', word: 'בצה"ל' } })).toEqual(['s6']);
  });

  it.each([
    ['after', 'ל*', 's3 s5'],
    ['after', '*ם', 's2 s3'],
    ['after', '*ל*ל', 's4'],
    ['before', 'ב*"ל', 's6'],
    ['after', '?*', ''],
    ['after', '[א-ת]*', ''],
    ['after', '*', ''],
  ])('are found %s the target by the pattern %s', async (side, word, expected) => {
    expect(tagsOf(await collocated(), { neighbour: { side, word } }).join(' ')).toBe(expected);
  });
});

describe('bulk acts', () => {
  it('confirm a page and flag its odd ones, with one undo', async () => {
    const workspace = await workedWorkspace();
    const before = workspace.views();
    confirm(workspace.corpus, EXPERT, idsOf(workspace, 'a1', 'p1', 'bare'), idsOf(workspace, 'p3'));
    expect(['a1', 'p1', 'bare', 'p3'].map((tag) => workspace.view(tag))).toMatchObject([
      { decisions: [{ decision: { kind: 'confirm', reading: 1 } }] },
      { decisions: [{ decision: { kind: 'confirm', reading: 2 } }] },
      { decisions: [] },
      { decisions: [], flagged: true },
    ]);
    workspace.undo();
    expect(workspace.views()).toEqual(before);
  });

  it('refuse one digit for two homographs', async () => {
    const workspace = await Workspace.withGold({ ...GOLD, 'עם/עַם.txt': 'כל ‡עם‡ ודגלו\n' });
    const ids = workspace.views().map(({ id }) => id);
    expect(() => decide(workspace.corpus, EXPERT, ids, { kind: 'choose', reading: 1 })).toThrow(
      /Select from one/,
    );
  });
});

describe('the counts', () => {
  it('take no first label for a correction', async () => {
    const workspace = new Workspace();
    await workspace.importVotes([
      ['tie', 'A', ALLOWED],
      ['tie', 'B', POSSIBLE],
      ['open', 'A', 'unsure'],
      ['wrong', 'A', ALLOWED],
    ]);
    const rows = ['tie', 'wrong'].map((tag) => `${workspace.view(tag).id},${POSSIBLE}`);
    const report = await workspace.decideFrom(scratchFile('labels.csv', ['id,label', ...rows].join('\n')));
    expect(report).toMatchObject({ corrected: 1, labelled: 1 });
    workspace.exclude('open');
    expect(workspace.progress()).toMatchObject({ decided: 3, corrected: 1 });
    expect(workspace.corpus.concordance.count({ states: ['corrected'] })).toBe(1);
  });
});
