import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Cancelled } from '../../src-main/util/errors.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import { Workspace, GOLD, line, POSSIBLE } from '../support/workspace.ts';

const TWO_WORDS = { ...GOLD, 'עם/עִם.txt': `${line('w', 'עם')}\n` };

it.each(['out.csv', 'out.xlsx', 'out.json', 'out.jsonl'])(
  'takes a decision while %s is being written',
  async (name) => {
    const workspace = await Workspace.withGold(TWO_WORDS);
    const expert = new Workspace(workspace.corpus.path);
    const { sentences } = await workspace.export(
      join(scratchFolder(), name),
      (_, done) => done === 1 && expert.choose('a1', 2),
    );
    expect([sentences, workspace.stats().decisions]).toEqual([7, 1]);
  },
);

it.each(['out.xlsx', 'out.json'])('leaves the old %s whole when cancelled', async (name) => {
  const folder = writeTree({ [name]: 'old' });
  const cancel = (_, done) => {
    if (done === 1) throw new Cancelled();
  };
  await expect(async () =>
    (await Workspace.withGold(TWO_WORDS)).export(join(folder, name), cancel),
  ).rejects.toThrow(Cancelled);
  expect(readTree(folder)).toEqual({ [name]: 'old' });
});

it('keeps each digit through a sheet that sorts otherwise, a new analysis, a filter and a restart', async () => {
  const workspace = await Workspace.withGold();
  const digits = () =>
    workspace.corpus.inventory.listAnalyses('אפשר').map(({ digit, pointed }) => [digit, pointed]);
  const before = digits();
  await workspace.importVotes([
    ['x', 'A', 'אֲפַשֵּׁר'],
    ['y', 'A', POSSIBLE],
  ]);
  workspace.queue({ homograph: 'אפשר' });
  workspace.restart();
  expect(digits()).toEqual([...before, [3, 'אֲפַשֵּׁר'.normalize()]]);
  await workspace.importVotes([['z', 'B', '2']]);
  expect(readFileSync(workspace.export(join(scratchFolder(), 'a.csv')).path, 'utf8')).toContain(
    `${line('z')},${POSSIBLE}`,
  );
});
