import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listParses } from '../../src-main/parsers/listing.ts';
import { magiah } from '../e2e/support/app.ts';
import { importOutput, outputFor, VERB } from '../parsers/support.ts';
import {
  COLLEAGUE,
  loadContents,
  listProblems,
  THIRD,
  votesOn,
  withOpenWorkspace,
} from '../replication/support.ts';
import { scratchFile } from '../support/files.ts';
import { Workspace, line } from '../support/workspace.ts';
import {
  choose,
  closedCorpus,
  listDecidedIds,
  inWindow,
  isHebrew,
  openWindow,
  recoverInto,
  createRevertibleCorpus,
} from './support.ts';

const homograph = 'אפשר';
const toAnalysisInput = (pointed) => ({
  homograph,
  description: { pointed, gloss: null, naturalShare: null },
});

const loadMissingActs = (path) =>
  inWindow(path, async (api) => (await api.call('app.state', {})).missingActs);

it('gives back every kind of act, and a second recovery adds nothing', async () => {
  const workspace = await Workspace.withGold();
  await workspace.importVotes([['a1', 'A', 'other']]);
  await workspace.importVotes([['a2', 'B', 'other']]);
  const [{ path }, ids] = [workspace.corpus, workspace.views().map(({ id }) => id)];
  workspace.corpus.close();
  const bytes = fs.readFileSync(path);
  const look = (api) => Promise.all([api.call('audit.list', {}), api.call('taggers.names', {})]);

  const seen = await inWindow(path, async (api) => {
    await api.call('inventory.add', toAnalysisInput(THIRD));
    await api.call('review.decide', { ids: [ids[0]], decision: { kind: 'choose', reading: 3 } });
    await api.call('inventory.edit', { ...toAnalysisInput('אֲפַשֵׁר'.normalize()), digit: 3 });
    await api.call('inventory.guideline', { homograph, text: 'הנחיה' });
    for (const tag of ['אחד', 'שניים']) await api.call('review.rewrite', { id: ids[1], text: line(tag) });
    await api.call('review.note', { id: ids[2], text: 'הערה' });
    await choose(api, ids[2]);
    await api.call('review.undo', {});
    for (const answer of [1, 3]) await api.call('tagging.answer', { tagger: 'C', id: ids[3], answer });
    await api.call('imports.withdraw', { id: (await api.call('imports.list', {}))[0].id });
    await api.call('taggers.rename', { from: 'A', to: 'Alef' });

    const finished = await api.call('audit.start', { size: 2, seed: 'one' });
    for (const place of [0, 1]) await api.call('audit.answer', { audit: finished, place, answer: 'other' });
    const { mismatches } = await api.call('audit.open', { audit: finished });
    for (const { occurrence } of mismatches) await choose(api, occurrence.id);
    const blind = await api.call('audit.start', { size: 3, seed: 'two' });
    for (const answer of [1, 2]) await api.call('audit.answer', { audit: blind, place: 0, answer });
    return look(api);
  });
  await loadMissingActs(path);
  const contents = withOpenWorkspace(path, loadContents);

  fs.writeFileSync(path, bytes);
  expect(await recoverInto(path)).toMatchObject({ recovered: { decisions: 4 }, unmatched: 0 });
  expect(withOpenWorkspace(path, loadContents)).toEqual(contents);
  expect(await inWindow(path, look)).toEqual(seen);
  expect([listProblems(path), await loadMissingActs(path), (await recoverInto(path)).recovered]).toEqual([
    [],
    null,
    null,
  ]);
});

it("keeps tagger mode's answers and a command's decisions when the open file is copied over", async () => {
  const { path, ids, goBack } = await createRevertibleCorpus();
  const api = await openWindow(path);
  await magiah('decide', path, ids[0], '2');
  await api.call('tagging.answer', { tagger: 'student', id: ids[1], answer: 2 });
  goBack();
  expect((await choose(api, ids[2])).failure.message).toMatch(/replaced while it was open/);
  await api.close();

  expect(await loadMissingActs(path)).toMatchObject({ decisions: 1, answers: 1, others: 0 });
  expect(await magiah('recover', path)).toMatch(/^Brought back 1 decision, 1 answer, by /);
  expect([
    listDecidedIds(path),
    withOpenWorkspace(path, (workspace) => votesOn(workspace, 'a2').student),
  ]).toEqual([[ids[0]], expect.any(String)]);
});

it('counts a decision that made a hard case once', async () => {
  const { path, ids, goBack } = await createRevertibleCorpus();
  await inWindow(path, (api) => api.call('review.markHard', { ids: [ids[0]], isHard: true }));
  goBack();
  expect(await loadMissingActs(path)).toMatchObject({ decisions: 1, others: 0 });
});

it("does not count a parse's mapping as a decision", async () => {
  const workspace = await Workspace.withGold();
  await importOutput(workspace, outputFor({ a1: VERB }));
  const [{ path }, [{ id }]] = [workspace.corpus, listParses(workspace.corpus, homograph, 0).parses];
  workspace.corpus.close();
  const bytes = fs.readFileSync(path);
  await inWindow(path, (api) => api.call('parses.map', { mappings: [{ parse: id, reading: 1 }] }));
  fs.writeFileSync(path, bytes);
  expect(await loadMissingActs(path)).toMatchObject({ decisions: 0, others: 1 });
});

it('notices an older copy even where only an answer in tagger mode tells the two apart', async () => {
  const { path, ids, goBack } = await createRevertibleCorpus();
  const api = await openWindow(path);
  await api.call('tagging.answer', { tagger: 'student', id: ids[1], answer: 2 });
  goBack();
  expect((await choose(api, ids[2])).ok).toBe(false);
});

it('keeps acts that came by a merge, or were made before there was a journal', async () => {
  const { path, elsewhere, ids, goBack } = await createRevertibleCorpus();
  fs.copyFileSync(path, elsewhere);
  withOpenWorkspace(elsewhere, (workspace) => workspace.choose('a2', 2, COLLEAGUE));
  withOpenWorkspace(path, (workspace) => workspace.choose('a1', 2));
  await inWindow(path, (api) => api.call('merge', { other: elsewhere }));
  goBack();
  expect((await recoverInto(path)).recovered.people).toEqual(['expert', 'colleague']);
  expect(listDecidedIds(path)).toEqual(ids.slice(0, 2));
});

it('brings a decision back with its sentence, into a new corpus at the same path', async () => {
  const { path, ids, folder } = await closedCorpus();
  await inWindow(path, (api) => choose(api, ids[0]));
  fs.unlinkSync(path);
  withOpenWorkspace(path, () => undefined);
  await recoverInto(path);
  expect([listDecidedIds(path), listProblems(path)]).toEqual([[ids[0]], []]);
  await withOpenWorkspace(path, (workspace) => workspace.import(folder));
  expect(withOpenWorkspace(path, (workspace) => workspace.stats())).toMatchObject({
    occurrences: 6,
    analyses: 2,
    decisions: 1,
  });
});

it('shows a decision that was made again meanwhile, differently, as a conflict', async () => {
  const { path, ids, goBack } = await createRevertibleCorpus();
  await inWindow(path, (api) => choose(api, ids[0]));
  goBack();
  withOpenWorkspace(path, (workspace) => workspace.choose('a1', 1));
  await recoverInto(path);
  expect(withOpenWorkspace(path, (workspace) => workspace.view('a1').conflicts)).toEqual(['decisions']);
});

describe('a copy', () => {
  it('is offered nothing while the file that has the work is in its place', async () => {
    const { path, elsewhere, ids } = await closedCorpus();
    fs.copyFileSync(path, elsewhere);
    await inWindow(path, (api) => choose(api, ids[0]));
    expect(await loadMissingActs(elsewhere)).toBeNull();
    fs.unlinkSync(path);
    expect(await loadMissingActs(elsewhere)).toMatchObject({ decisions: 1 });
  });

  it('that is begun anew where another was moved from is offered its work only once that is gone', async () => {
    const [{ path, elsewhere, ids }, next] = [await closedCorpus(), await closedCorpus()];
    await inWindow(path, (api) => choose(api, ids[0]));
    fs.renameSync(path, elsewhere);
    expect(await loadMissingActs(elsewhere)).toBeNull();
    fs.renameSync(next.path, path);
    expect(await loadMissingActs(path)).toBeNull();
    fs.unlinkSync(elsewhere);
    expect(await loadMissingActs(path)).toMatchObject({ decisions: 1 });
  });

  it('of another corpus is never offered it', async () => {
    const { path, ids } = await closedCorpus();
    await inWindow(path, (api) => choose(api, ids[0]));
    fs.unlinkSync(path);
    expect(await loadMissingActs((await closedCorpus()).path)).toBeNull();
  });
});

it('applies a recovered rename to votes that are imported again afterwards', async () => {
  const { path, goBack } = await createRevertibleCorpus();
  const paths = [scratchFile('votes.csv', `sentence,dana\n${line('a1')},other\n`)];
  await inWindow(path, async (api) => {
    await api.call('import', { paths });
    await api.call('taggers.rename', { from: 'dana', to: 'Dana Levi' });
  });
  goBack();
  await recoverInto(path);
  const { votes } = await inWindow(path, async (api) => {
    await api.call('import', { paths });
    return api.call('corpus.stats', {});
  });
  expect([votes['Dana Levi'], votes.dana, listProblems(path)]).toEqual([1, undefined, []]);
});

it('stops offering what is left out, offers later losses apart from it, and still has it', async () => {
  const { path, ids, goBack } = await createRevertibleCorpus();
  await inWindow(path, (api) => choose(api, ids[0]));
  goBack();
  expect(await magiah('recover', path, '--leave-out')).toMatch(/^Left out: 1 decision/);
  expect(await loadMissingActs(path)).toBeNull();

  await inWindow(path, (api) => choose(api, ids[1]));
  goBack();
  await recoverInto(path);
  expect(listDecidedIds(path)).toEqual([ids[1]]);
  await recoverInto(path, true);
  expect(listDecidedIds(path)).toEqual(ids.slice(0, 2));
  goBack();
  expect(await loadMissingActs(path)).toMatchObject({ decisions: 2 });
});

it('leaves out an audit whose sentences are gone, and brings it back once they are imported', async () => {
  const { path, goBack } = await createRevertibleCorpus();
  const sheet = scratchFile('more.csv', `sentence,tagger,label\n${line('n1')},A,other\n`);
  await inWindow(path, async (api) => {
    await api.call('import', { paths: [sheet] });
    await api.call('audit.start', { size: 7 });
  });
  goBack();
  expect([await recoverInto(path), await loadMissingActs(path)]).toMatchObject([
    { recovered: null, unmatched: 1 },
    null,
  ]);
  await withOpenWorkspace(path, (workspace) => workspace.import(sheet));
  expect(await recoverInto(path, true)).toMatchObject({ recovered: { count: 1 }, unmatched: 0 });
});

it('stops no work while it cannot be written, says so, and catches up', async () => {
  const { path, ids, goBack } = await createRevertibleCorpus();
  const journal = join(process.env.MAGIAH_HOME, 'data', 'journal.sqlite');
  fs.mkdirSync(dirname(journal), { recursive: true });
  fs.writeFileSync(journal, 'no database '.repeat(100));
  await inWindow(path, async (api) => {
    expect(await choose(api, ids[0])).toMatchObject({ ok: true });
    expect((await api.call('app.state', {})).warnings).toEqual([expect.stringContaining(journal)]);
    await api.call('app.speak', { language: 'he' });
    expect((await api.call('app.state', {})).warnings[0]).toSatisfy(isHebrew);
    fs.unlinkSync(journal);
    await choose(api, ids[1]);
    expect((await api.call('app.state', {})).warnings).toEqual([]);
  });
  goBack();
  expect(await loadMissingActs(path)).toMatchObject({ decisions: 2 });
});
