// What a gold folder comes to when the corpus has lost acts, and gets them back.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { magiah } from '../e2e/support/app.ts';
import { readTree, scratchFile, writeTree } from '../support/files.ts';
import { ALLOWED_FILE, Workspace, GOLD, line, lines, POSSIBLE_FILE } from '../support/workspace.ts';
import { choose, closedCorpus, inWindow, recoverInto, createRevertibleCorpus } from './support.ts';

const homograph = 'אפשר';

const sortLines = (tree) =>
  Object.fromEntries(Object.entries(tree).map(([name, text]) => [name, text.split('\n').sort()]));

describe('a recovered sentence that is a typo away from a gold line', () => {
  const [LINE, NEAR] = ['ראשון', 'ראשונה'].map((tag) => `${line(tag)}\n`);
  const OTHERS = GOLD[POSSIBLE_FILE];
  const gold = (allowed, possible = '') => ({ [ALLOWED_FILE]: allowed, [POSSIBLE_FILE]: OTHERS + possible });

  /** Confirms the other file's lines, decides NEAR, and returns the folder after `lose`, a recovery and a sync. */
  async function recoverAfter(files, decision, { prepare, lose }) {
    const workspace = await Workspace.withGold(files);
    const [{ path }, { folder }] = [workspace.corpus, workspace];
    const ids = ['p1', 'p2', 'p3'].map((tag) => workspace.view(tag).id);
    workspace.corpus.close();
    const bytes = fs.readFileSync(path);
    await inWindow(path, async (api) => {
      await prepare?.(api);
      await api.call('review.confirm', { ids });
      const [{ id }] = await api.call('review.search', { text: 'ראשונה', limit: 1 });
      await api.call('review.decide', { ids: [id], decision });
    });
    await lose({ path, folder, bytes });
    await recoverInto(path);
    await inWindow(path, (api) => api.call('sync.apply', { folder }));
    return readTree(folder);
  }
  const rebuildFrom =
    (files) =>
    async ({ path, folder }) => {
      writeTree(files, folder);
      fs.unlinkSync(path);
      await magiah('import', path, folder);
    };
  const CHOICE = { kind: 'choose', reading: 2 };

  it('is that line, if it was edited since', async () => {
    const lose = rebuildFrom(gold(LINE));
    expect(await recoverAfter(gold(NEAR), CHOICE, { lose })).toEqual(gold('', LINE));
  });

  it('does not take the line out, if it was excluded as its duplicate', async () => {
    const [exclusion, lose] = [{ kind: 'exclude', reason: 'duplicate' }, rebuildFrom(gold(LINE))];
    expect(await recoverAfter(gold(LINE + NEAR), exclusion, { lose })).toEqual(gold(LINE));
  });

  it('does not move the line, if the corpus had both', async () => {
    const paths = [scratchFile('votes.csv', `sentence,dana\n${NEAR.trim()},other\n`)];
    const prepare = (api) => api.call('import', { paths });
    const lose = ({ path, bytes }) => fs.writeFileSync(path, bytes);
    expect(await recoverAfter(gold(LINE), CHOICE, { prepare, lose })).toEqual(gold(LINE, NEAR));
  });
});

it('knows lines that were synced before the loss for its own, and puts them back on an undo', async () => {
  const { path, ids, folder, goBack } = await createRevertibleCorpus();
  await inWindow(path, async (api) => {
    await choose(api, ids[0]);
    await api.call('review.decide', { ids: [ids[1]], decision: { kind: 'exclude', reason: 'typo' } });
    await api.call('sync.apply', { folder });
  });
  goBack();
  await recoverInto(path);
  await inWindow(path, async (api) => {
    expect((await api.call('sync.apply', { folder })).counts).toMatchObject({
      outsideEdits: 0,
      conflicts: 0,
    });
    for (let n = 0; n < 2; n++) await api.call('review.undo', {});
    await api.call('sync.apply', { folder });
  });
  expect(sortLines(readTree(folder))).toEqual(sortLines(GOLD));
});

it('reads no known gold folder until the missing work is brought back or left out', async () => {
  const { path, ids, folder, goBack } = await createRevertibleCorpus();
  await inWindow(path, async (api) => {
    await choose(api, ids[0]);
    await api.call('sync.apply', { folder });
  });
  goBack();
  const readings = [
    ['sync.preview', { folder }],
    ['sync.apply', { folder }],
    ['import.preview', { paths: [folder] }],
    ['import', { paths: [join(folder, homograph)] }],
  ];
  await inWindow(path, async (api) => {
    for (const reading of readings) await expect(api.call(...reading)).rejects.toThrow(/leave it out first/);
    await api.call('import', { paths: [scratchFile('votes.csv', `sentence,dana\n${line('a2')},other\n`)] });
    await api.call('journal.leaveOut', {});
    expect((await api.call('sync.apply', { folder })).counts).toMatchObject({ outsideEdits: 1, moved: 0 });
  });
});

it('refuses a moved or copied gold folder too while work is missing, and nothing else', async () => {
  const { path, ids, folder, goBack } = await createRevertibleCorpus();
  await inWindow(path, async (api) => {
    await choose(api, ids[0]);
    await api.call('sync.apply', { folder });
  });
  goBack();
  const clone = writeTree(readTree(folder));
  const sheet = join(folder, 'votes.csv');
  fs.writeFileSync(sheet, `sentence,dana\n${line('a2')},other\n`);
  await inWindow(path, async (api) => {
    await expect(api.call('import', { paths: [clone] })).rejects.toThrow(/leave it out first/);
    await api.call('import', { paths: [sheet, writeTree({ 'ספר/סֵפֶר.txt': 'קראתי ‡ספר‡ טוב\n' })] });
    await fs.promises.rm(folder, { recursive: true });
    await expect(api.call('import.preview', { paths: [clone] })).rejects.toThrow(/leave it out first/);
    await api.call('journal.recover', {});
    expect((await api.call('import', { paths: [clone] })).votes).toBe(0);
  });
});

describe.each(['before the loss', 'after the recovery'])('a synced correction that is undone %s', (when) => {
  it.each([
    ['gold folder', 'sync.apply', ({ folder }) => ({ folder })],
    ['export', 'export', ({ elsewhere }) => ({ path: join(dirname(elsewhere), 'exported') })],
  ])('is taken back in the %s', async (_, operation, inputFor) => {
    const corpus = await closedCorpus();
    const [{ path, ids }, input] = [corpus, inputFor(corpus)];
    await inWindow(path, (api) => api.call(operation, input));
    const [bytes, before] = [fs.readFileSync(path), readTree(input.folder ?? input.path)];
    const undoBoth = (api) => api.call('review.undo', {}).then(() => api.call('review.undo', {}));
    await inWindow(path, async (api) => {
      await choose(api, ids[0]);
      await api.call('review.decide', { ids: [ids[1]], decision: { kind: 'exclude', reason: 'typo' } });
      await api.call(operation, input);
      if (when === 'before the loss') await undoBoth(api);
    });
    fs.writeFileSync(path, bytes);
    await recoverInto(path);
    await inWindow(path, async (api) => {
      if (when === 'after the recovery') await undoBoth(api);
      await api.call(operation, input);
    });
    expect(sortLines(readTree(input.folder ?? input.path))).toEqual(sortLines(before));
  });
});

it("keeps a colleague's new and moved lines whose lost decisions were undone", async () => {
  const { path, ids, folder, goBack } = await createRevertibleCorpus();
  const edited = { [ALLOWED_FILE]: lines('a2', 'a3'), [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1', 'חדש') };
  writeTree(edited, folder);
  await inWindow(path, async (api) => {
    await api.call('sync.apply', { folder });
    await api.call('review.confirm', { ids: [ids[0]] });
    await choose(api, (await api.call('review.search', { text: 'חדש', limit: 1 }))[0].id);
    for (let n = 0; n < 2; n++) await api.call('review.undo', {});
  });
  goBack();
  await recoverInto(path);
  await inWindow(path, (api) => api.call('sync.apply', { folder }));
  expect(readTree(folder)).toEqual(edited);
});
