// Small homographs share queries and commits, which must change nothing that is stored.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { formOf } from '../../bench/scale/shapes.ts';
import { check } from '../../src-main/durability/check.ts';
import { sync } from '../../src-main/gold/sync/sync.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { decideEach } from '../../src-main/review/decisions.ts';
import { search } from '../../src-main/review/queue.ts';
import { chunksBySize } from '../../src-main/util/chunks.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { Workspace, EXPERT, line, quietly } from '../support/workspace.ts';

const FORMS = Array.from({ length: 100 }, (_, index) => formOf(index));
const point = (form: string, digit: number): string =>
  form.replace(/.(?!$)/g, digit === 1 ? '$&\u05b4' : '$&\u05b8');
const fileOf = (form: string, digit: number): string => `${form}/${point(form, digit)}.txt`;

/** The taggers differ on some sentences, and on more in some homographs. */
function writeSheet(forms: readonly string[]): string {
  const rows = forms.flatMap((form) =>
    [0, 1, 2, 3].map((n) => {
      const digits = [n % 2, n % 2, n < FORMS.indexOf(form) % 4 ? 1 - (n % 2) : n % 2];
      return [line(`s${n}`, form), ...digits.map((digit) => point(form, digit + 1))].join();
    }),
  );
  return scratchFile('votes.csv', `sentence,A,B,C\n${rows.join('\n')}\n`);
}

function countCommits({ corpus }: Workspace): number {
  const database = new Database(corpus.path, { readonly: true });
  const number = database.prepare<[], number>('SELECT number FROM commit_token').pluck().get();
  database.close();
  return number ?? NaN;
}

const listProblems = ({ corpus }: Workspace) => check({ path: corpus.path, mend: false }, quietly).problems;

it('cuts items into runs by their size, and leaves a large one by itself', () => {
  expect([...chunksBySize([2, 3, 9, 0, 4, 1], (size) => size, 5)]).toEqual([[2, 3], [9], [0, 4], [1]]);
});

it('assesses each homograph as if it came alone', async () => {
  const [together, apart] = [new Workspace(), new Workspace()];
  await together.import(writeSheet(FORMS.slice(0, 8)));
  for (const form of FORMS.slice(0, 8)) await apart.import(writeSheet([form]));
  expect(together.views()).toEqual(apart.views());
  expect(together.overview().homographs).toEqual(apart.overview().homographs);
});

it("imports, merges and syncs with no commits of each homograph's own", async () => {
  // A chunk also ends by the clock.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const [workspace, copy] = [new Workspace(), new Workspace()];
  await workspace.import(writeSheet(FORMS));
  expect(countCommits(workspace)).toBeLessThan(20);
  mergeCopy(copy.corpus, workspace.corpus.path, quietly);
  expect(countCommits(copy)).toBeLessThan(20);
  expect(search(copy.corpus, { text: 's3', limit: 500 })).toHaveLength(FORMS.length);

  const before = countCommits(workspace);
  workspace.sync(join(scratchFolder(), 'gold'));
  expect(countCommits(workspace) - before).toBeLessThan(20);
  expect([...listProblems(workspace), ...listProblems(copy)]).toEqual([]);
});

it('leaves nothing of an import that is cancelled inside a shared commit', async () => {
  const workspace = new Workspace();
  const cancel = (stage: string, done: number): void => {
    if (stage === 'storing' && done === 50) throw new Cancelled('Cancelled.');
  };
  await expect(workspace.import(writeSheet(FORMS), {}, cancel)).rejects.toThrow(Cancelled);
  expect(workspace.stats()).toMatchObject({ homographs: 0, occurrences: 0 });
  await workspace.import(writeSheet(FORMS));
  expect(workspace.stats()).toMatchObject({ homographs: 100, occurrences: 400 });
  expect(listProblems(workspace)).toEqual([]);
});

it("finishes the other homographs' moves when one file cannot be written", async () => {
  const [first = '', second = ''] = FORMS;
  const files = [first, second].flatMap((form) =>
    [1, 2].map((digit) => [fileOf(form, digit), `${line(`s${digit}`, form)}\n`]),
  );
  const workspace = await Workspace.withGold(Object.fromEntries(files));
  const read = (form: string, digit: number): string =>
    readFileSync(join(workspace.folder, fileOf(form, digit)), 'utf8');
  const moves = workspace.views().flatMap(({ id, label }) => (label === 1 ? [{ id, reading: 2 }] : []));
  decideEach(workspace.corpus, EXPERT, moves);

  const editMeanwhile = (stage: string): void => {
    if (stage === 'writing') appendFileSync(join(workspace.folder, fileOf(first, 2)), '\n');
  };
  expect(() => sync(workspace.corpus, { folder: workspace.folder }, editMeanwhile)).toThrow(
    'changed during the sync',
  );
  expect(read(first, 1)).toContain('s1');
  expect([read(second, 1), read(second, 2)]).toEqual(['', `${line('s2', second)}\n${line('s1', second)}\n`]);

  expect(workspace.sync().counts).toMatchObject({ moved: 1, outsideEdits: 0 });
  expect(read(first, 1)).toBe('');
  expect(listProblems(workspace)).toEqual([]);
});
