import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Cancelled } from '../../src-main/util/errors.ts';
import { Desk, GOLD, line, POSSIBLE } from '../support/workspace.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';

const TWO_WORDS = { ...GOLD, 'עם/עִם.txt': `${line('w', 'עם')}\n` };

it.each(['out.csv', 'out.xlsx', 'out.json', 'out.jsonl'])(
  'takes a decision while %s is being written',
  async (name) => {
    const desk = Desk.withGold(TWO_WORDS);
    const expert = new Desk(desk.corpus.path);
    const { sentences } = await desk.export(
      join(scratchFolder(), name),
      (_, done) => done === 1 && expert.choose('a1', 2),
    );
    expect([sentences, desk.stats().decisions]).toEqual([7, 1]);
  },
);

it.each(['out.xlsx', 'out.json'])('leaves the old %s whole when cancelled', async (name) => {
  const folder = writeTree({ [name]: 'old' });
  const cancel = (_, done) => {
    if (done === 1) throw new Cancelled();
  };
  await expect(async () => Desk.withGold(TWO_WORDS).export(join(folder, name), cancel)).rejects.toThrow(
    Cancelled,
  );
  expect(readTree(folder)).toEqual({ [name]: 'old' });
});

it('keeps each digit through a sheet that sorts otherwise, a new analysis, a filter and a restart', () => {
  const desk = Desk.withGold();
  const digits = () => desk.corpus.inventory.analysesOf('אפשר').map(({ digit, pointed }) => [digit, pointed]);
  const before = digits();
  desk.importVotes([
    ['x', 'A', 'אֲפַשֵּׁר'],
    ['y', 'A', POSSIBLE],
  ]);
  desk.queue({ homograph: 'אפשר' });
  desk.restart();
  expect(digits()).toEqual([...before, [3, 'אֲפַשֵּׁר'.normalize()]]);
  desk.importVotes([['z', 'B', '2']]);
  expect(readFileSync(desk.export(join(scratchFolder(), 'a.csv')).path, 'utf8')).toContain(
    `${line('z')},${POSSIBLE}`,
  );
});
