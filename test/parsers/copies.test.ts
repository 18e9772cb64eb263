import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { evaluateSources } from '../../src-main/evaluation/scores/evaluate.ts';
import { loadParserOverview, listParses } from '../../src-main/parsers/listing.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { mapParses } from '../../src-main/review/mappings.ts';
import { updateParserVotes } from '../../src-main/review/reassess.ts';
import {
  loadContents,
  copyWorkspace,
  latestImport,
  mergeInto,
  listProblems,
  withdraw,
} from '../replication/support.ts';
import { scratchFolder } from '../support/files.ts';
import { Workspace, EXPERT, quietly } from '../support/workspace.ts';
import { importOutput, MODAL, outputFor, VERB } from './support.ts';

const OUTPUT = outputFor({ a1: VERB, a2: VERB, a3: MODAL, p1: MODAL, p2: MODAL, stranger: VERB });
const votesIn = (workspace) => workspace.stats().votes.udpipe ?? 0;
const scoreIn = (workspace) =>
  evaluateSources(workspace.corpus, { sources: ['udpipe'], resamples: 100, seed: 1 }, quietly);

function map(workspace, partOfSpeech, reading) {
  const { id } = listParses(workspace.corpus, 'אפשר', 0).parses.find(
    (parse) => parse.partOfSpeech === partOfSpeech,
  );
  mapParses(workspace.corpus, EXPERT, [{ parse: id, reading }]);
  updateParserVotes(workspace.corpus, quietly);
}

/** The first has the output, with its verbs mapped and its modals waiting. */
async function halfMapped() {
  const parsed = await Workspace.withGold();
  const copy = copyWorkspace(parsed);
  await importOutput(parsed, OUTPUT);
  map(parsed, 'VERB', 1);
  return [parsed, copy];
}

describe.each([
  ['the corpus', mergeInto],
  [
    'JSONL',
    (workspace, other) =>
      mergeCopy(workspace.corpus, other.export(join(scratchFolder(), 'a.jsonl')).path, quietly),
  ],
])('a copy that merged %s', (_, mergeFrom) => {
  it('knows what waits, maps the rest, and sends that back', async () => {
    const [parsed, copy] = await halfMapped();
    mergeFrom(copy, parsed);
    expect(loadParserOverview(copy.corpus)).toEqual(loadParserOverview(parsed.corpus));
    expect(scoreIn(copy)).toEqual(scoreIn(parsed));
    map(copy, 'AUX', 2);
    mergeFrom(parsed, copy);
    expect(votesIn(parsed)).toBe(5);
    expect(loadContents(parsed)).toEqual(loadContents(copy));
    expect([mergeFrom(copy, parsed).votes, mergeFrom(parsed, copy).votes]).toEqual([0, 0]);
    expect(listProblems(copy.corpus.path)).toEqual([]);
  });

  it('withdraws all of its votes, frees its name, and restores them', async () => {
    const [parsed, copy] = await halfMapped();
    mergeFrom(copy, parsed);
    const id = latestImport(copy);
    expect(withdraw(copy, id).votes).toBe(-2);
    map(parsed, 'AUX', 2);
    mergeFrom(copy, parsed);
    expect(votesIn(copy)).toBe(0);
    expect(copy.corpus.votes.names.isTaken({ name: 'udpipe', kind: 'tagger' })).toBe(false);
    expect(withdraw(copy, id, true).votes).toBe(5);
  });

  it('takes the later of two outputs, whichever came to it last', async () => {
    const [parsed, copy] = await halfMapped();
    await importOutput(copy, outputFor({ a1: MODAL, p3: VERB }));
    mergeFrom(copy, parsed);
    mergeFrom(parsed, copy);
    for (const workspace of [parsed, copy])
      expect(loadParserOverview(workspace.corpus).parsers).toMatchObject([
        { voted: 2, waiting: 4, strayCount: 0 },
      ]);
    expect(loadContents(parsed)).toEqual(loadContents(copy));
  });
});

describe('a copy that merged in format 3', () => {
  /** It has no parses or mappings, and the mapped votes are in a changeset of their own. */
  async function mergedThen() {
    const [parsed, copy] = await halfMapped();
    const unmapped = copyWorkspace(copy);
    await importOutput(unmapped, OUTPUT);
    const db = new Database(unmapped.corpus.path);
    const [{ stamp }] = parsed.corpus.imports.listChangesets().slice(-1);
    db.exec(`UPDATE intake SET stamp = '${stamp}' WHERE id = (SELECT max(id) FROM intake);
      INSERT INTO intake (at, origin, published, stamp) SELECT at, 'parses', 1, stamp || 'z' FROM intake ORDER BY id DESC LIMIT 1;
      INSERT INTO vote (occurrence_id, source_id, intake_id, answer, revision)
        SELECT occurrence_id, source_id, intake_id + 1, 1, 1 FROM parsing JOIN parse ON id = parse_id WHERE name LIKE '%VERB%';
      DELETE FROM parsing; DELETE FROM parser_run; DELETE FROM parse;
      INSERT INTO parse_stale (homograph_id) SELECT id FROM homograph`);
    db.close();
    return [parsed, unmapped];
  }

  it('still says that votes wait, and withdraws and restores the others', async () => {
    const [parsed, copy] = await mergedThen();
    updateParserVotes(copy.corpus, quietly);
    expect(scoreIn(copy)).toEqual(scoreIn(parsed));
    const id = latestImport(copy);
    expect([withdraw(copy, id).votes, withdraw(copy, id, true).votes]).toEqual([-2, 2]);
  });

  it('gets the parses with its next merge, and brings nothing twice', async () => {
    const [parsed, copy] = await mergedThen();
    expect(mergeInto(parsed, copy).votes).toBe(0);
    mergeInto(copy, parsed);
    expect(loadParserOverview(copy.corpus)).toEqual(loadParserOverview(parsed.corpus));
    map(copy, 'VERB', null);
    map(copy, 'AUX', 2);
    expect(votesIn(copy)).toBe(3);
  });
});
