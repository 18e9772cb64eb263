// Corpora of format 4 whose ids depend on how a sentence was typed. write-variant-fixtures.ts makes them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { findKeys, search } from '../../src-main/review/queue.ts';
import { recoverInto } from '../durability/support.ts';
import { listProblems, mergeInto, withdraw } from '../replication/support.ts';
import { readTree, scratchFile, writeTree } from '../support/files.ts';
import { Workspace } from '../support/workspace.ts';

const NOTHING = { homographs: 0, analyses: 0, occurrences: 0, votes: 0, logEntries: 0 };
const sheet = (...rows) => scratchFile('more.csv', `sentence,tagger,label\n${rows.join('\n')}\n`);

function open(name) {
  const packed = readFileSync(join(import.meta.dirname, 'fixtures', `${name}-4.json.gz`));
  const { corpus, journal, files, imported, seen } = JSON.parse(gunzipSync(packed));
  const home = writeTree({ ...files, 'fixture.magiah': Buffer.from(corpus, 'base64') });
  const workspace = Object.assign(new Workspace(join(home, 'fixture.magiah')), {
    folder: join(home, 'gold'),
  });
  const sheets = Object.keys(imported).flatMap((file) => (file.endsWith('.csv') ? [join(home, file)] : []));
  return { workspace, home, journal, imported, sheets, seen };
}

/** A new corpus of the same files, with their quotation marks typed by `retype`. */
async function importAfresh({ imported }, retype = (text) => text) {
  const home = writeTree(Object.fromEntries(Object.entries(imported).map((pair) => pair.map(retype))));
  const workspace = new Workspace();
  await workspace.import([join(home, 'gold'), join(home, 'first.csv')]);
  return workspace;
}
const toAscii = (text) => text.replaceAll('׳', "'").replaceAll('״', "''").replaceAll('\u00AD', '');

function countAll(workspace) {
  const { homographs, analyses, occurrences, decisions, votes } = workspace.stats();
  return { homographs, analyses, occurrences, decisions, votes };
}

describe.each(['variants', 'twins'])('a corpus with %s', (name) => {
  it('opens with every id, vote and decision', () => {
    const { workspace, seen } = open(name);
    const byId = (a, b) => a.id.localeCompare(b.id);
    expect(workspace.views().sort(byId)).toMatchObject(seen.sort(byId));
    expect(listProblems(workspace.corpus.path)).toEqual([]);
  });

  it('takes nothing new from its own files, and changes no byte of its gold', async () => {
    const { workspace, home, sheets } = open(name);
    const [before, gold] = [workspace.views(), readTree(workspace.folder)];
    for (const path of [workspace.folder, ...sheets, join(home, 'export.jsonl')])
      expect(await workspace.import(path), path).toMatchObject(NOTHING);
    expect(workspace.views().map(({ votes }) => votes)).toEqual(before.map(({ votes }) => votes));
    workspace.sync(join(workspace.folder, 'ספר'));
    expect(readTree(workspace.folder)).toEqual(gold);
  });

  it('comes whole into an empty corpus, by a merge or by its JSONL', async () => {
    const { workspace, home } = open(name);
    const [merged, imported] = [new Workspace(), new Workspace()];
    mergeInto(merged, workspace);
    await imported.import(join(home, 'export.jsonl'));
    const listIds = (copy) =>
      copy
        .views()
        .map(({ id }) => id)
        .sort();
    for (const copy of [merged, imported]) {
      expect([countAll(copy), listIds(copy)]).toEqual([countAll(workspace), listIds(workspace)]);
      expect(mergeInto(workspace, copy)).toMatchObject({ analyses: 0, occurrences: 0, logEntries: 0 });
    }
  });
});

describe('without twins', () => {
  it('finds its sentences by any variant, even one that was edited since', async () => {
    const { workspace } = open('variants');
    const added = await workspace.import(
      sheet(
        "מרחתי ‡ג’ל‡ על השיער.,B,גֶ'ל",
        'קראתי ‡ספר‡ על ציפורים.,B,סֵפֶר',
        "ד''ר לוי כתב ‡ספר‡ בישל.,B,סֵפֶר",
        'ד”ר לוי כתב ‡ספר‡ בישול.,C,סֵפֶר',
        'هو ‡كتب‡ رسالة,B,كَتَبَ',
        'هذه ‡ذَهَب‡ خالص,B,ذَهَب',
      ),
    );
    expect(added).toMatchObject({ ...NOTHING, votes: 6 });
    for (const text of ['ציפורים', 'كتب', "ג'ל"])
      expect(search(workspace.corpus, { text, limit: 9 }), text).toHaveLength(1);
  });

  it('exported ids that a new corpus of the same files takes', async () => {
    const old = open('variants');
    const [same, retyped] = [await importAfresh(old), await importAfresh(old, toAscii)];
    const ids = old.seen.filter(({ homograph }) => homograph !== 'كَتَبَ').map(({ id }) => id);
    expect(findKeys(same.corpus, ids)).toHaveLength(ids.length);
    await retyped.decideFrom(join(old.home, 'errata.csv'));
    expect(retyped.stats().decisions).toBe(1);
  });

  it('wrote a journal whose acts a new corpus of the same files takes', async () => {
    const old = open('variants');
    const fresh = await importAfresh(old);
    const journal = join(process.env.MAGIAH_HOME, 'data', 'journal.sqlite');
    mkdirSync(dirname(journal), { recursive: true });
    writeFileSync(journal, Buffer.from(old.journal, 'base64'));
    const database = new Database(journal);
    database.prepare('UPDATE file SET path = ?').run(fresh.corpus.path);
    database.close();
    expect(await recoverInto(fresh.corpus.path)).toMatchObject({ unmatched: 0 });
    expect(countAll(fresh)).toEqual(countAll(old.workspace));
    expect(fresh.corpus.audits.list()).toHaveLength(1);
  });

  it.each([
    ['the same files', undefined],
    ['retyped files', toAscii],
  ])('merges with a new corpus of %s, in either order, and again', async (_, retype) => {
    for (const isIntoOld of [true, false]) {
      const old = open('variants');
      const [counts, fresh] = [countAll(old.workspace), await importAfresh(old, retype)];
      const ids = [old.workspace, fresh].flatMap((copy) => copy.views().map(({ id }) => id));
      const [first, second] = isIntoOld ? [old.workspace, fresh] : [fresh, old.workspace];
      mergeInto(first, second);
      mergeInto(second, first);
      for (const [copy, other] of [
        [first, second],
        [second, first],
      ]) {
        expect(countAll(copy)).toEqual(counts);
        expect(findKeys(copy.corpus, ids)).toHaveLength(counts.occurrences);
        expect(mergeInto(copy, other)).toMatchObject({ ...NOTHING, audits: 0 });
        expect(copy.corpus.audits.list()).toHaveLength(1);
        expect(listProblems(copy.corpus.path)).toEqual([]);
      }
    }
  });
});

describe('with twins', () => {
  it('gives a further variant to one of them', async () => {
    const { workspace } = open('twins');
    const rows = ['המנכ“ל ‡ספר‡ את הכסף.,D,סָפַר', 'קניתי ‡ג’ל‡ רחצה.,D,0', 'هو ‡كُتِبَ‡ رسالة,D,0'];
    expect(await workspace.import(sheet(...rows))).toMatchObject({ ...NOTHING, votes: 3 });
  });

  it('takes a new sentence once from sheets, and from the gold of either twin homograph', async () => {
    const { workspace } = open('twins');
    await workspace.import(sheet('נגמר ‡ג׳ל‡ הגילוח.,D,0'));
    expect(await workspace.import(sheet("נגמר ‡ג'ל‡ הגילוח.,E,0"))).toMatchObject({ ...NOTHING, votes: 1 });
    writeTree({ "ג'ל/גֶ'ל.txt": "מרחתי ‡ג'ל‡ על השיער.\nנגמר ‡ג'ל‡ הגילוח.\n" }, workspace.folder);
    expect(await workspace.import(workspace.folder)).toMatchObject({ votes: 1 });
    expect(await workspace.import(workspace.folder)).toMatchObject(NOTHING);
  });

  it('is rid of a twin once its import is withdrawn and made again', async () => {
    const { workspace, sheets } = open('twins');
    const { occurrences } = workspace.stats();
    withdraw(workspace);
    await workspace.import(sheets[1]);
    expect(workspace.stats()).toMatchObject({ occurrences: occurrences - 1, votes: { C: 1 } });
  });

  it.each([true, false])(
    'loses no vote or decision in a merge with a new corpus (into it: %s)',
    async (isInto) => {
      const old = open('twins').workspace;
      const fresh = new Workspace();
      await fresh.import(sheet('המנכ״ל ‡ספר‡ את הכסף.,D,סָפַר', 'קניתי ‡ג׳ל‡ רחצה.,D,0', 'هو ‡كَتَبَ‡ رسالة,D,0'));
      const { occurrences, decisions, votes } = countAll(old);
      const [first, second] = isInto ? [old, fresh] : [fresh, old];
      for (const [copy, other] of [
        [first, second],
        [second, first],
        [first, second],
      ]) {
        mergeInto(copy, other);
        expect(countAll(copy)).toMatchObject({ occurrences, decisions, votes: { ...votes, D: 3 } });
        expect(listProblems(copy.corpus.path)).toEqual([]);
      }
    },
  );
});
