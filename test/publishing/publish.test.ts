import { appendFileSync, existsSync, mkdirSync, readdirSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { answerAudit, unblindAudit, startAudit } from '../../src-main/evaluation/audit/audit.ts';
import { setCaps } from '../../src-main/publishing/caps.ts';
import { previewPublication, publish } from '../../src-main/publishing/publish.ts';
import { loadPublishingStatus } from '../../src-main/publishing/status.ts';
import { flag } from '../../src-main/review/decisions.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  EXPERT,
  line,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../support/workspace.ts';
import { addUnlabelled, after, tags } from './support.ts';

const GOLD = {
  [ALLOWED_FILE]: after('הוא', tags('a', 10)),
  [POSSIBLE_FILE]: after('אי', tags('p', 12)) + after('אז', tags('q', 8)),
};

async function setUp(files = GOLD) {
  const workspace = await Workspace.withGold(files);
  const folder = join(scratchFolder(), 'set');
  const run = (request = {}, report = quietly) => publish(workspace.corpus, { folder, ...request }, report);
  const rows = () =>
    Object.entries(readTree(join(folder, 'data'))).flatMap(([file, text]) =>
      text
        .trimEnd()
        .split('\n')
        .map((row) => ({ file, ...JSON.parse(row) })),
    );
  return { workspace, folder, run, rows, card: () => readTree(folder)['README.md'] };
}

test('only what may enter gold is published, less the capped, and the rest is counted', async () => {
  const { workspace, folder, run, rows } = await setUp();
  await workspace.importVotes([
    ['agreed', 'A', ALLOWED],
    ['agreed', 'B', ALLOWED],
    ['alone', 'A', ALLOWED],
    ['tie', 'A', 'unsure'],
    ['odd', 'A', 'other'],
    ['split', 'A', ALLOWED],
    ['split', 'B', ALLOWED],
    ['split', 'C', POSSIBLE],
  ]);
  workspace.exclude('a0');
  workspace.flag('a1');
  setCaps(workspace.corpus, EXPERT, {
    homograph: 'אפשר',
    changes: [{ digit: 2, side: 'before', word: 'אי', share: 0.2 }],
  });
  const preview = previewPublication(workspace.corpus, { folder }, quietly);
  expect(existsSync(folder)).toBe(false);
  expect(run()).toEqual(preview);
  expect(preview.heldBack).toEqual({
    'one-voice': 1,
    'no-label': 1,
    other: 1,
    disputed: 1,
    excluded: 1,
    flagged: 1,
    capped: 10,
  });
  expect(preview.analyses).toMatchObject([
    { train: 7, dev: 1, test: 1 },
    { train: 8, dev: 1, test: 1 },
  ]);
  expect(rows()).toHaveLength(19);
  expect(await new Workspace().import(join(folder, 'gold'))).toMatchObject({ occurrences: 19, warnings: [] });
  expect(loadPublishingStatus(workspace.corpus, 'אפשר').lastPublished).toMatchObject({
    folder,
    sentences: 19,
  });
});

test('a row gives nothing away, and its offsets count code points', async () => {
  const { run, rows, card } = await setUp({ [POSSIBLE_FILE]: `😀 אִי שֶׁ‡${POSSIBLE}‡\u2028כך\n` });
  expect(run().warnings).toEqual([expect.stringContaining('too few sentences')]);
  expect(rows()).toMatchObject([
    { sentence: '😀 אי שאפשר כך', start: 6, end: 10, label: POSSIBLE, reviewed: false },
  ]);
  expect(card().match(/split: \w+/g)).toEqual(['split: train']);
});

test('one sentence under two homographs is in one split', async () => {
  const under = (marked) =>
    tags('s', 30)
      .map((tag) => `${tag} ${marked} ${tag}x\n`)
      .join('');
  const { run, rows } = await setUp({ [POSSIBLE_FILE]: under('‡אפשר‡ עם'), 'עם/עִם.txt': under('אפשר ‡עם‡') });
  expect(run().analyses).toMatchObject(Array(2).fill({ train: 24, dev: 3, test: 3 }));
  expect(new Set(rows().map(({ file, sentence }) => file + sentence)).size).toBe(30);
});

test('publishing again keeps the settings and the files of others, and brings the corrections', async () => {
  const { workspace, folder, run, card } = await setUp();
  run({ seed: 'x', licence: 'CC-BY-4.0', description: 'About *it*.' });
  writeTree({ LICENSE: 'terms', '.git/HEAD': 'ref' }, folder);
  const first = readTree(folder);
  run();
  expect(readTree(folder)).toEqual(first);

  for (const tag of tags('a', 10)) workspace.choose(tag, 2);
  expect(run()).toMatchObject({ reviewed: 10, settings: { seed: 'x' } });
  expect(readdirSync(folder).sort()).toEqual(['.git', 'LICENSE', 'README.md', 'data', 'gold']);
  expect(Object.keys(readTree(join(folder, 'gold')))).toEqual([POSSIBLE_FILE]);
  expect(card()).toMatch(
    /license: "cc-by-4.0"[^]*About \*it\*\.[^]*decided 10 of the 30 sentences \(33.33%\), and corrected 10/,
  );
});

test('a word with gershayim gets file names that Windows accepts, and that import again', async () => {
  const pointed = 'דּוּ"חַ'.normalize();
  const name = `דו%22ח/${pointed.replace('"', '%22')}.txt`;
  const { workspace, folder, run } = await setUp({ [name]: 'קראנו ‡דו"ח‡ ארוך.\n' });
  run();
  expect(Object.keys(readTree(join(folder, 'gold')))).toEqual([name]);
  expect(await workspace.import(join(folder, 'gold'))).toMatchObject({
    homographs: 0,
    occurrences: 0,
    votes: 0,
  });
});

test('the published splits cast no votes in the corpus that they came from', async () => {
  const { workspace, folder, run } = await setUp();
  run();
  for (const path of ['data/train.jsonl', 'data']) {
    const { votes, sources, warnings } = await workspace.import(join(folder, path));
    expect([votes, sources]).toEqual([0, []]);
    expect(warnings).toContainEqual(expect.stringContaining('train.jsonl that Magiah itself exported'));
  }
  expect((await new Workspace().import(join(folder, 'data/train.jsonl'))).votes).toBe(24);
});

test('the published gold, or a copy of it, casts no votes but for what someone changed in it', async () => {
  const { workspace, folder, run } = await setUp();
  run();
  workspace.choose('a0', 2);
  workspace.exclude('a1');
  const waiting = workspace.progress().unsynced;
  run();
  expect(workspace.progress().unsynced).toBe(waiting);
  expect(workspace.overview().goldFolders).toEqual([workspace.folder]);
  expect((await workspace.import(join(folder, 'gold'))).votes).toBe(0);

  const copy = join(scratchFolder(), 'clone');
  copyTree(join(folder, 'gold'), copy);
  appendFileSync(join(copy, ALLOWED_FILE), line('new'));
  expect((await workspace.import(copy)).votes).toBe(1);
});

test.each([
  [
    "someone's README",
    (folder) => writeTree({ 'README.md': 'mine' }, folder),
    'was not published from this corpus',
  ],
  ['other files', (folder) => writeTree({ 'notes.txt': 'mine' }, folder), 'holds other files'],
  [
    'an edited line',
    (folder, run) => (run(), appendFileSync(join(folder, 'gold', ALLOWED_FILE), 'x')),
    'changed since',
  ],
  [
    'a file among the data',
    (folder, run) => (run(), writeTree({ 'data/mine.csv': 'x' }, folder)),
    'mine.csv',
  ],
  [
    'gold that is synced with',
    (folder, run, workspace) => (run(), workspace.sync(join(folder, 'gold'))),
    'The corpus syncs with',
  ],
])('a folder with %s is left as it is', async (_, prepare, message) => {
  const { workspace, folder, run } = await setUp();
  prepare(folder, run, workspace);
  const before = readTree(folder);
  expect(() => run()).toThrow(message);
  expect(readTree(folder)).toEqual(before);
});

test('cancelling, or a failure among the renames, leaves what was there', async () => {
  const { workspace, folder, run } = await setUp();
  const atLastChance = (act) => (stage, done) => stage === 'writing' && done === 1 && act();
  const cancel = atLastChance(() => {
    throw new Cancelled();
  });
  expect(() => run({}, cancel)).toThrow(Cancelled);
  expect(existsSync(folder)).toBe(false);
  expect(workspace.corpus.goldFolders.list()).toHaveLength(1);

  run();
  const before = readTree(folder);
  workspace.choose('a0', 2);
  expect(() => run({}, cancel)).toThrow(Cancelled);
  expect(() =>
    run(
      {},
      atLastChance(() => unlinkSync(join(folder, '.magiah-draft/new/README.md'))),
    ),
  ).toThrow('ENOENT');
  expect(readTree(folder)).toEqual(before);

  // As a crash among the renames would leave it.
  removeTree(join(folder, 'data'));
  mkdirSync(join(folder, '.magiah-draft'));
  run();
  expect(readdirSync(folder).sort()).toEqual(['README.md', 'data', 'gold']);
});

test('nothing to publish, no room for training, and a place in the gold folder are refused', async () => {
  const { workspace, run } = await setUp();
  expect(() => run({ dev: 0.5, test: 0.5 })).toThrow('nothing to train on');
  expect(() => run({ folder: join(workspace.folder, 'set') })).toThrow('The corpus syncs with');
  await expect(async () => (await setUp({ [POSSIBLE_FILE]: '' })).run()).rejects.toThrow(
    'No sentence may be published',
  );
});

test('the card says what is known and what is not', async () => {
  const { workspace, run, card } = await setUp();
  run();
  for (const gap of ['| not known |', 'agreement is not known', 'No blind audit', 'None was stated'])
    expect(card()).toContain(gap);
  expect(card()).not.toContain('license:');

  addUnlabelled(
    workspace,
    tags('s', 4).map((tag) => line(tag)),
    { method: 'sample', rate: 1, wasKnown: false },
  );
  await workspace.importVotes(
    tags('s', 4).flatMap((tag, n) => ['model|1', 'B'].map((name) => [tag, name, n ? POSSIBLE : ALLOWED])),
  );
  const audit = startAudit(workspace.corpus, { who: 'expert', size: 5, seed: '1' });
  for (const { place, label } of workspace.corpus.audits.listItems(audit))
    answerAudit(workspace.corpus, audit, place, label);
  expect(loadPublishingStatus(workspace.corpus, 'אפשר').audit).toBeNull();
  unblindAudit(workspace.corpus, audit);
  expect(loadPublishingStatus(workspace.corpus, 'אפשר').audit).toEqual({ size: 5, errors: 0 });
  run({ licence: 'For research: "only"' });
  for (const fact of [
    'license: "other"',
    '| 25% | 95% interval',
    'from 4 labels',
    '| Drawn in a uniform sample | 4 |',
    '| news | 4 |',
    '| model\\|1 | tagger | 4 |',
    '| אפשר | 1.000 | 4 |',
    '| expert | 5 of 34 | 0 | 0% to',
  ])
    expect(card()).toContain(fact);
});

const WITH = { 'עם/עִם.txt': 'בא ‡עם‡ חבר w1.\n', 'עם/עַם.txt': 'זה ‡עם‡ עתיק w2.\n' };

test.each([
  ['in its place', (folder) => folder],
  ['once moved', (folder) => (renameSync(folder, `${folder}2`), `${folder}2`)],
])('a second word joins the first in a folder, %s', async (_, move) => {
  const { folder, run } = await setUp({ ...GOLD, ...WITH });
  run({ homographs: ['אפשר'] });
  const first = readTree(folder);
  const place = move(folder);

  const { warnings, sentences } = run({ homographs: ['עם'], folder: place });
  expect(sentences).toBe(32);
  expect(warnings[0]).toMatch(/אפשר is in the folder too/);
  const second = readTree(place);
  for (const [name, text] of Object.entries(first).filter(([name]) => name !== 'README.md'))
    expect(second[name].split('\n')).toEqual(expect.arrayContaining(text.split('\n')));
});

test('a published word leaves its folder only when that is asked for', async () => {
  const { workspace, folder, run, rows } = await setUp({ ...GOLD, ...WITH });
  run();
  const before = readTree(folder);
  for (const { id } of workspace.views().filter(({ homograph }) => homograph === 'עם'))
    flag(workspace.corpus, EXPERT, id, true);
  expect(() => run()).toThrow(/holds עם.*--only/);
  expect(readTree(folder)).toEqual(before);

  expect(run({ only: true }).warnings[0]).toMatch(/עם was in the folder's last publication/);
  expect(rows()).toHaveLength(30);
  expect(run().sentences).toBe(30);
});
