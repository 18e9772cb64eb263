// Two experts, each with a corpus and a clone of one text. Copying a file's lines stands in for git.
import { copyFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decide } from '../../src-main/review/decisions.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { readTree, scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { EXPERT } from '../support/workspace.ts';
import {
  BARBER,
  BOOK,
  COUNTED,
  createEmpty,
  createStory,
  listLabels,
  STORY,
  type,
} from './document-support.ts';
import { COLLEAGUE, listProblems, loadContents, mergeInto } from './support.ts';

const IN_SYNC = { moved: 0, outsideEdits: 0, conflicts: 0 };
const LONGER = STORY.replace('אֶת'.normalize(), 'הַיּוֹם אֶת'.normalize());

const read = ({ folder }) => readFileSync(join(folder, 'story.txt'), 'utf8');
const write = ({ folder }, text) => writeFileSync(join(folder, 'story.txt'), text);
const listVotes = (workspace, homograph) =>
  workspace
    .words(homograph)
    .map((word) =>
      word.votes.map(({ source, answer }) => `${source.name} ${workspace.nameOf(word, answer)}`),
    );

/** The second has a copy of the first's corpus, with a clone beside it. */
async function twoExperts() {
  const [ours, theirs] = [scratchFolder(), scratchFolder()].map((home) => ({
    path: join(home, 'c.magiah'),
    folder: writeTree({ 'story.txt': STORY }, join(home, 'gold')),
  }));
  const open = ({ path, folder }) => Object.assign(new DocumentWorkspace(path), { folder });
  const first = open(ours);
  await first.import(ours.folder, { as: 'gold' });
  first.corpus.close();
  copyFileSync(ours.path, theirs.path);
  first.restart();
  return [first, open(theirs)];
}

it.each([
  ['merge', 'pull', 'sync'],
  ['pull', 'sync', 'merge'],
  ['merge', 'sync', 'pull'],
])("never takes a colleague's correction for the gold's vote, after %s, %s and %s", async (...steps) => {
  const [ours, theirs] = await twoExperts();
  type(theirs, 'ספר', 2, BARBER, COLLEAGUE);
  theirs.sync();
  const acts = {
    merge: () => mergeInto(ours, theirs),
    pull: () => write(ours, read(theirs)),
    sync: () => ours.sync(),
  };
  for (const step of steps) acts[step]();
  expect(ours.sync().counts).toMatchObject(IN_SYNC);
  expect(read(ours)).toBe(read(theirs));
  expect(listVotes(ours, 'ספר')[2]).toEqual([`gold ${BOOK}`]);

  theirs.undo(COLLEAGUE);
  mergeInto(ours, theirs);
  ours.sync();
  expect(read(ours)).toBe(STORY);
});

it('brings a word that the other found in an outside edit, and corrects it once this clone has it', async () => {
  const [ours, theirs] = await twoExperts();
  write(theirs, LONGER);
  theirs.sync();
  type(theirs, 'היום', 0, 'הֲיוֹם', COLLEAGUE);
  expect(mergeInto(ours, theirs)).toMatchObject({ occurrences: 1 });
  expect(ours.sync().counts).toMatchObject(IN_SYNC);
  expect(read(ours)).toBe(STORY);
  expect(listProblems(ours.corpus.path)).toEqual([]);

  write(ours, LONGER);
  expect(ours.sync().counts).toMatchObject({ ...IN_SYNC, moved: 1 });
  theirs.sync();
  expect(read(ours)).toBe(read(theirs));
  expect(loadContents(ours)).toEqual(loadContents(theirs));
});

it('keeps the deletion of a word that a colleague had excluded', async () => {
  const [ours, theirs] = await twoExperts();
  decide(theirs.corpus, COLLEAGUE, [theirs.words('את')[0].id], { kind: 'exclude', reason: 'typo' });
  write(ours, STORY.replace(' אֶת'.normalize(), ''));
  ours.sync();
  mergeInto(ours, theirs);
  expect(listVotes(ours, 'את')).toEqual([[]]);
});

it('joins the words of a sentence that each first saw in another version, but not of a repeated one', async () => {
  const [ours, theirs] = [
    await createStory(),
    await createStory({ 'story.txt': LONGER + STORY.split('\n')[0] }),
  ];
  write(ours, LONGER);
  ours.sync();
  type(theirs, 'ספר', 1, BARBER, COLLEAGUE);
  expect(mergeInto(ours, theirs)).toMatchObject({ occurrences: 4 });
  expect(mergeInto(theirs, ours)).toMatchObject({ occurrences: 0 });
  type(theirs, 'ספר', 1, BOOK, COLLEAGUE);
  expect(mergeInto(ours, theirs)).toMatchObject({ occurrences: 0, conflicts: 0 });
  expect(listLabels(ours, 'ספר')).toEqual([BOOK, BOOK, BOOK, BOOK]);
});

it('joins the words of a file that the other imported with the folder above it', async () => {
  const ours = await createStory();
  const theirs = await DocumentWorkspace.withDocuments({ 'a/story.txt': STORY, 'b/story.txt': STORY });
  const { occurrences } = theirs.stats();
  type(theirs, 'ספר', 1, BARBER, COLLEAGUE);
  type(ours, 'ספר', 0, BARBER);
  mergeInto(ours, theirs);
  mergeInto(theirs, ours);
  expect([ours, theirs].map((one) => one.stats().occurrences)).toEqual([occurrences, occurrences]);
  for (const one of [ours, theirs]) one.sync();
  const corrected = STORY.replace(BOOK, BARBER).replace(COUNTED, BARBER);
  expect(read(ours)).toBe(corrected);
  expect(readTree(theirs.folder)).toEqual({ 'a/story.txt': corrected, 'b/story.txt': STORY });
  expect([ours, theirs].flatMap(({ corpus }) => listProblems(corpus.path))).toEqual([]);
});

it("keeps a file apart from an equal one in a folder of the other's gold", async () => {
  const [ours, theirs] = [await createStory(), createEmpty()];
  await theirs.import(writeTree({ 'old/story.txt': STORY, 'story.txt': STORY }), { as: 'gold' });
  mergeInto(ours, theirs);
  expect(ours.stats().occurrences).toBe(theirs.stats().occurrences);
});

it('does not bring a second time a file that the other has renamed', async () => {
  const [ours, theirs] = await twoExperts();
  renameSync(join(theirs.folder, 'story.txt'), join(theirs.folder, 'tale.txt'));
  theirs.sync();
  mergeInto(ours, theirs);
  mergeInto(theirs, ours);
  expect([ours, theirs].map(({ corpus }) => corpus.documents.list().map(({ file }) => file))).toEqual([
    ['story.txt'],
    ['tale.txt'],
  ]);
});

it("joins different diacritizers' votes, and goes on syncing in a corpus that was empty", async () => {
  const [[ours, theirs], empty] = [await twoExperts(), createEmpty()];
  await ours.import(scratchFile('one.txt', STORY.replace(COUNTED, BARBER)), { as: 'diacritizer' });
  await theirs.import(scratchFile('two.txt', STORY.replace(COUNTED, BARBER)), { as: 'diacritizer' });
  type(ours, 'ספר', 1, BARBER);
  ours.sync();
  for (const other of [ours, theirs]) mergeInto(empty, other);
  expect(listVotes(empty, 'ספר')[1]).toEqual([`gold ${COUNTED}`, `one ${BARBER}`, `two ${BARBER}`]);
  expect(empty.corpus.counts.loadTotalProgress().unsynced).toBe(0);
  empty.undo();
  expect(empty.sync(ours.folder).counts).toMatchObject({ ...IN_SYNC, moved: 1 });
  expect(read(ours)).toBe(STORY);
});

const RUNS = Number(process.env.MAGIAH_MODEL_RUNS ?? 6);
const expert = fc.nat(1);
const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.tuple(expert, fc.constant('decide'), fc.nat(2), fc.constantFrom(BOOK, BARBER, COUNTED)),
  },
  { weight: 6, arbitrary: fc.tuple(expert, fc.constantFrom('undo', 'sync', 'sync', 'merge', 'pull')) },
);

it(
  'converges after any decisions, undos, syncs, pulls and merges, with the votes that the text first had',
  async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 10, size: 'max' }), async (steps) => {
        const experts = await twoExperts();
        const [ours, theirs] = experts;
        const votes = listVotes(ours, 'ספר');
        for (const [who, name, place, pointed] of steps) {
          const [own, other, author] = [experts[who], experts[1 - who], [EXPERT, COLLEAGUE][who]];
          const acts = {
            decide: () => type(own, 'ספר', place, pointed, author),
            undo: () => own.undo(author),
            sync: () => own.sync(),
            merge: () => mergeInto(own, other),
            // As in git, a line that this clone has changed itself stays.
            pull() {
              const [first, mine, pulled] = [STORY, read(own), read(other)].map((text) => text.split('\n'));
              write(own, mine.map((line, at) => (line === first[at] ? pulled[at] : line)).join('\n'));
            },
          };
          acts[name]();
        }
        for (const one of experts) one.sync();
        mergeInto(ours, theirs);
        mergeInto(theirs, ours);
        for (const one of experts) one.sync();
        const [labels, others] = experts.map((one) => listLabels(one, 'ספר'));
        expect(others).toEqual(labels);
        for (const one of experts) {
          expect(listVotes(one, 'ספר')).toEqual(votes);
          // A conflict has no label, and is not written.
          const written = read(one).match(/ס\p{M}*פ\p{M}*ר/gu);
          expect(written).toEqual(labels.map((label, place) => label ?? written[place]));
          expect(Object.keys(readTree(one.folder))).toEqual(['story.txt']);
          one.dispose();
        }
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
  },
  10_000 * RUNS,
);
