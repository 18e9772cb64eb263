import { join } from 'node:path';
import { expect, it } from 'vitest';
import { connect, readMigrations } from '../../src-main/corpus/file/schema.ts';
import { listParses } from '../../src-main/parsers/listing.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { loadHistory } from '../../src-main/review/history.ts';
import { mapParses } from '../../src-main/review/mappings.ts';
import { updateParserVotes } from '../../src-main/review/reassess.ts';
import { COLLEAGUE, copyWorkspace, mergeInto, listProblems } from '../replication/support.ts';
import { scratchFolder } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, quietly } from '../support/workspace.ts';
import { importOutput, MODAL, outputFor, VERB } from './support.ts';

const OUTPUT = outputFor({ a1: VERB, p1: MODAL });

async function withParses() {
  const workspace = await Workspace.withGold();
  await importOutput(workspace, OUTPUT);
  return workspace;
}

function mapVerb({ corpus }, reading, author = EXPERT) {
  const { id } = listParses(corpus, 'אפשר', 0).parses.find(({ partOfSpeech }) => partOfSpeech === 'VERB');
  mapParses(corpus, author, [{ parse: id, reading }]);
}

function voteOnVerb(workspace) {
  updateParserVotes(workspace.corpus, quietly);
  return workspace.view('a1').votes.find(({ source }) => source.kind === 'parser')?.answer;
}

const acts = ({ corpus }) =>
  loadHistory(corpus, { offset: 0, limit: 9 }).map(({ entries }) => entries[0].act);

it('is an act of its own, which undo takes back before an earlier decision', async () => {
  const workspace = await withParses();
  workspace.choose('p2', 1);
  for (const reading of [1, 2, 2, null]) mapVerb(workspace, reading);
  expect(acts(workspace).map(({ kind }) => kind)).toEqual(['unmap', 'map', 'map', 'choose']);
  const steps = ['undo', 'undo', 'undo', 'redo'].map((step) => workspace[step]() && voteOnVerb(workspace));
  expect(steps).toEqual([2, 1, undefined, 1]);
  expect([workspace.view('p2').label, listProblems(workspace.corpus.path)]).toEqual([1, []]);
});

it('travels in a merge, and copies that mapped apart agree', async () => {
  const ours = await withParses();
  const theirs = copyWorkspace(ours);
  mapVerb(ours, 1);
  mapVerb(theirs, 'other', COLLEAGUE);
  mergeInto(ours, theirs);
  mergeInto(theirs, ours);
  expect(voteOnVerb(ours)).toBe(voteOnVerb(theirs));
  theirs.undo(COLLEAGUE);
  mergeInto(ours, theirs);
  expect([voteOnVerb(ours), voteOnVerb(theirs)]).toEqual([1, 1]);
});

it('travels in JSONL, to a corpus that meets the parse later', async () => {
  const [ours, theirs] = [await withParses(), await Workspace.withGold()];
  mapVerb(ours, 1);
  const path = join(scratchFolder(), 'all.jsonl');
  await ours.export(path);
  await theirs.import(path);
  await importOutput(theirs, OUTPUT, { source: 'another parser' });
  expect(theirs.view('a1').votes).toContainEqual(
    expect.objectContaining({ source: { name: 'another parser', kind: 'parser' }, answer: 1 }),
  );
});

it("keeps a format 3 corpus's mappings, as the same entries in every copy", () => {
  const [workspace, twin] = ['a', 'b'].map((name) => {
    const path = join(scratchFolder(), `${name}.magiah`);
    const { database } = connect(path, { create: true }, readMigrations().slice(0, 3));
    database.exec(`
      INSERT INTO intake (at, origin, published, stamp) VALUES ('2026-01-01T00:00:00.000Z', 'import a', 1, '2026-01-01T00:00:00.000Z-00000001');
      INSERT INTO homograph (id, form, intake_id) VALUES (1, 'אפשר', 1);
      INSERT INTO analysis (homograph_id, digit, pointed, born_as, stands_for, intake_id) VALUES (1, 1, '${ALLOWED}', '${ALLOWED}', 1, 1);
      INSERT INTO parser_run VALUES (1, 1, 0, '[]');
      INSERT INTO parse VALUES (1, 1, 'verb', '{}', 1), (2, 1, 'noun', '{}', 'other'), (3, 1, 'adverb', '{}', NULL)`);
    database.close();
    return new Workspace(path);
  });
  expect(workspace.corpus.parses.loadMappings('אפשר')).toEqual({ verb: 1, noun: 'other' });
  expect(loadHistory(workspace.corpus, { offset: 0, limit: 9 })).toMatchObject([{ size: 2 }]);
  expect(mergeCopy(workspace.corpus, twin.corpus.path, quietly).logEntries).toBe(0);
  expect(workspace.corpus.parses.loadMappings('אפשר')).toEqual({ verb: 1, noun: 'other' });
  expect(workspace.undo()).toBeNull();
});
