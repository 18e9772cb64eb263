import { describe, expect, it } from 'vitest';
import { search } from '../../src-main/review/queue.ts';
import { ALLOWED, Workspace, POSSIBLE, POSSIBLE_FILE } from '../support/workspace.ts';

describe('the queue', () => {
  const disputedWorkspace = async () => {
    const workspace = await Workspace.withGold();
    const agreeing = ['a2', 'a3', 'p1', 'p2', 'p3'].flatMap((tag) =>
      ['A', 'B'].map((name) => [tag, name, tag[0] === 'a' ? ALLOWED : POSSIBLE]),
    );
    await workspace.importVotes([
      ...agreeing,
      ['a1', 'A', POSSIBLE],
      ['a1', 'B', POSSIBLE],
      ['tie', 'A', ALLOWED],
      ['tie', 'B', POSSIBLE],
    ]);
    return workspace;
  };

  it('puts the unlabelled first, then falls by risk', async () => {
    const workspace = await disputedWorkspace();
    const queue = workspace.queue();
    expect(queue.slice(0, 2)).toMatchObject([
      { id: workspace.view('tie').id, label: null, risk: 1 },
      { id: workspace.view('a1').id, label: 1 },
    ]);
    expect(queue.map(({ risk }) => risk)).toEqual(queue.map(({ risk }) => risk).sort((a, b) => b - a));
  });

  it('filters, limits and reads on', async () => {
    const workspace = await disputedWorkspace();
    const ids = workspace.queue().map(({ id }) => id);
    expect(workspace.queue({ only: 'disputed', homograph: 'אפשר' }).map(({ id }) => id)).toEqual(
      ids.slice(0, 2),
    );
    expect(workspace.queue({ limit: 2, skip: ids.slice(0, 3) }).map(({ id }) => id)).toEqual(ids.slice(3, 5));
    expect(() => workspace.queue({ homograph: 'אין' })).toThrow(/no homograph אין/);
  });
});

describe('search', () => {
  const find = async (text) => {
    const workspace = await Workspace.withGold({
      [POSSIBLE_FILE]: 'הלכנו אִי שם, כי ‡אפשר‡\nוּבַבַּיִת אי ‡אפשר‡ לישון\nגם בצה"ל ‡אפשר‡\n',
    });
    return search(workspace.corpus, { text, limit: 9 }).map(({ sentence }) => sentence.before.split(' ')[0]);
  };

  it.each([
    ['בַּית', ['וּבַבַּיִת']],
    ['אי אפשר', ['וּבַבַּיִת', 'הלכנו']],
    ['צה״ל', ['גם']],
    ['" OR * NEAR(', []],
    ['  ', []],
  ])('finds %s', async (text, expected) => {
    expect(await find(text)).toEqual(expected);
  });
});
