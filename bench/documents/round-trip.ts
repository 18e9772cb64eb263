// Whether a sync leaves every byte of the real texts and treebanks as it was: with no decision, and after a correction in
// each file is written and undone. The floor is how many files the corrections changed.
//
//   node bench/documents/round-trip.ts [SET...]
import { hash } from 'node:crypto';
import { execFileSync } from 'node:child_process';
import { globSync, mkdtempSync, readFileSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { copyTree } from '../../packaging/copy-tree.ts';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { sync } from '../../src-main/gold/sync/sync.ts';
import { importPaths } from '../../src-main/import/import.ts';
import { decideEach } from '../../src-main/review/decisions.ts';
import { loadOccurrenceViews } from '../../src-main/review/queue.ts';
import { undo } from '../../src-main/review/undo.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { shuffleWithSeed } from '../../src-main/util/seeded-sample.ts';
import { report } from '../accuracy/measures.ts';
import { dataPath } from '../data.ts';
import { unpack } from '../mining/texts.ts';

/** So many corrections are spread over a set's files, and each file gets at least one. */
const CORRECTIONS = 2000;
const OUTPUTS = ['expected', 'morfix', 'nakdan', 'nakdimon', 'snopi'].map(
  (name) => `diacritizer-outputs/${name}`,
);
const EXPERT = { who: 'Bench', whoId: 'bench', how: 'bench' };
const quietly = (): void => undefined;

function hashFiles(folder: string): Map<string, string> {
  const names = globSync(['**/*', '**/.*'], { cwd: folder }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return new Map(names.map((name) => [name, hash('sha256', readFileSync(join(folder, name)))]));
}

/** Gives words of each document another of their spelling's analyses, as one act. */
function correctWords(corpus: Corpus): void {
  const documents = corpus.documents.list();
  const each = Math.ceil(CORRECTIONS / documents.length);
  const readings = documents.flatMap(({ id }) => {
    const keys = corpus.documents.loadPassages(id).flatMap((passage) => passage.keys);
    const drawn = shuffleWithSeed(
      keys.map((key) => ({ id: String(key), key })),
      'round trip',
    ).slice(0, 10 * each);
    const changes = loadOccurrenceViews(
      corpus,
      drawn.map(({ key }) => key),
    ).flatMap((word) => {
      const other = corpus.inventory
        .listAnalyses(word.homograph)
        .findLast(({ digit }) => digit !== word.label);
      return other ? [{ id: word.id, reading: other.digit }] : [];
    });
    return changes.slice(0, each);
  });
  decideEach(corpus, EXPERT, readings);
}

const scratch = mkdtempSync(join(tmpdir(), 'magiah-round-trip-'));
process.env.MAGIAH_HOME = join(scratch, 'home');
const rows: Record<string, object> = {};
const sets = process.argv.length > 2 ? process.argv.slice(2) : [...OUTPUTS, 'morphology', 'pointed-text'];
for (const [index, set] of sets.entries()) {
  const gold = set === 'pointed-text' ? unpack(set, scratch) : join(scratch, `gold-${index}`);
  if (set !== 'pointed-text') copyTree(dataPath(set), gold);
  execFileSync('chmod', ['-R', 'u+w', gold]);
  const before = hashFiles(gold);
  const corpus = new Corpus(join(scratch, `${index}.magiah`), { create: true });
  const syncAndCompare = (): { written: number; changed: number } => {
    const written = sync(corpus, { folder: gold }, quietly).counts.moved;
    return {
      written,
      changed: [...hashFiles(gold)].filter(([name, now]) => before.get(name) !== now).length,
    };
  };

  await importPaths(corpus, { paths: [gold], as: 'gold' }, quietly);
  const untouched = syncAndCompare();
  correctWords(corpus);
  const corrected = syncAndCompare();
  undo(corpus, EXPERT);
  rows[set] = {
    files: corpus.documents.list().length,
    'changed with no decision': untouched.changed,
    corrections: corrected.written,
    'changed by them': corrected.changed,
    'changed after the undo': syncAndCompare().changed,
  };
  corpus.close();
}
report('Files whose bytes differ from the imported ones', rows);
removeTree(scratch);
