// Corpora of documents that each released format wrote. write-document-fixtures.ts makes them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readMigrations } from '../../src-main/corpus/file/schema.ts';
import { listProblems } from '../replication/support.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { writeTree } from '../support/files.ts';

const FIRST_FORMAT = 6;
const NAMES = readMigrations()
  .slice(FIRST_FORMAT - 1)
  .flatMap((_, index) => ['pointed-text', 'treebank'].map((name) => `${name}-${FIRST_FORMAT + index}`));

describe.each(NAMES)('%s', (name) => {
  const read = () =>
    JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, 'fixtures', `${name}.json.gz`))));

  it('goes on syncing and undoing from where it stopped', () => {
    const { corpus, file, imported, synced } = read();
    const home = writeTree({ [file]: synced, 'fixture.magiah': Buffer.from(corpus, 'base64') });
    const [workspace, gold] = [new DocumentWorkspace(join(home, 'fixture.magiah')), join(home, file)];
    expect(workspace.sync(gold).counts).toMatchObject({ moved: 1, outsideEdits: 0, conflicts: 0 });
    const { who, whoId } = workspace.corpus.log.loadInventoryEntries(
      workspace.views().find(({ decisions }) => decisions[0]).homograph,
    )[0];
    while (workspace.undo({ who, whoId, how: 'test' }));
    expect(workspace.sync(gold).counts.moved).toBe(2);
    expect(readFileSync(gold, 'utf8')).toBe(imported);
    expect(listProblems(workspace.corpus.path)).toEqual([]);
  });

  it('has the ids that an import gives today, so that the two merge', async () => {
    const { ids, file, imported } = read();
    const workspace = await DocumentWorkspace.withDocuments({ [file]: imported });
    expect(workspace.queue({ order: 'text' }).map(({ id }) => id)).toEqual(ids);
  });
});
