import { describe, expect, it } from 'vitest';
import { evaluate } from '../../src-main/evaluation/scores.ts';
import { search } from '../../src-main/review/queue.ts';
import { ALLOWED, Desk, POSSIBLE, POSSIBLE_FILE } from '../support/workspace.ts';

describe('the queue', () => {
  const disputedDesk = () => {
    const desk = Desk.withGold();
    const agreeing = ['a2', 'a3', 'p1', 'p2', 'p3'].flatMap((tag) =>
      ['A', 'B'].map((name) => [tag, name, tag[0] === 'a' ? ALLOWED : POSSIBLE]),
    );
    desk.importVotes([
      ...agreeing,
      ['a1', 'A', POSSIBLE],
      ['a1', 'B', POSSIBLE],
      ['tie', 'A', ALLOWED],
      ['tie', 'B', POSSIBLE],
    ]);
    return desk;
  };

  it('puts the unlabelled first, then falls by risk', () => {
    const desk = disputedDesk();
    const queue = desk.queue();
    expect(queue.slice(0, 2)).toMatchObject([
      { id: desk.view('tie').id, label: null, risk: 1 },
      { id: desk.view('a1').id, label: 1 },
    ]);
    expect(queue.map(({ risk }) => risk)).toEqual(queue.map(({ risk }) => risk).sort((a, b) => b - a));
  });

  it('filters, limits and reads on', () => {
    const desk = disputedDesk();
    const ids = desk.queue().map(({ id }) => id);
    expect(desk.queue({ only: 'disputed', homograph: 'אפשר' }).map(({ id }) => id)).toEqual(ids.slice(0, 2));
    expect(desk.queue({ limit: 2, skip: ids.slice(0, 3) }).map(({ id }) => id)).toEqual(ids.slice(3, 5));
    expect(() => desk.queue({ homograph: 'אין' })).toThrow(/no homograph אין/);
  });

  it('scores a source, with no vote and "other" as misses', () => {
    const desk = Desk.withGold();
    desk.importVotes([
      ['a1', 'A', ALLOWED],
      ['a2', 'A', 'other'],
      ['p1', 'A', POSSIBLE],
      ['p2', 'A', POSSIBLE],
      ['p3', 'A', POSSIBLE],
    ]);
    expect(evaluate(desk.corpus, 'A')).toMatchObject({
      macroF1: 0.75,
      homographs: [{ homograph: 'אפשר', analyses: [{ pointed: ALLOWED, f1: 0.5, support: 3 }, { f1: 1 }] }],
    });
    expect(() => evaluate(desk.corpus, 'B')).toThrow(/Its sources: gold, A/);
  });
});

describe('search', () => {
  const find = (text) => {
    const desk = Desk.withGold({
      [POSSIBLE_FILE]: 'הלכנו אִי שם, כי ‡אפשר‡\nוּבַבַּיִת אי ‡אפשר‡ לישון\nגם בצה"ל ‡אפשר‡\n',
    });
    return search(desk.corpus, { text, limit: 9 }).map(({ sentence }) => sentence.before.split(' ')[0]);
  };

  it.each([
    ['בַּית', ['וּבַבַּיִת']],
    ['אי אפשר', ['וּבַבַּיִת', 'הלכנו']],
    ['צה״ל', ['גם']],
    ['" OR * NEAR(', []],
    ['  ', []],
  ])('finds %s', (text, expected) => {
    expect(find(text)).toEqual(expected);
  });
});
