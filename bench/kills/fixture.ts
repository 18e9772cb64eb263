// What every trial starts from: the sample corpus with work in it, its gold folder, a sheet and another copy.
// Beside it is a corpus of pointed text, with corrections and an outside edit that await a sync.
import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyTree } from '../../packaging/copy-tree.ts';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { GuardedCorpus } from '../../src-main/durability/guarded-corpus.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { importPaths } from '../../src-main/import/import.ts';
import { decide, rewrite } from '../../src-main/review/decisions.ts';
import { loadOccurrenceViews } from '../../src-main/review/queue.ts';
import { decideTyped } from '../../src-main/review/typed-analysis.ts';
import type { OccurrenceView } from '../../src-main/review/views.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { bundledPath } from '../../src-main/util/paths.ts';

export const quietly = (): void => undefined;

export function withCorpus<Result>(path: string, work: (corpus: Corpus) => Result): Result {
  const corpus = new Corpus(path, { create: true });
  try {
    return work(corpus);
  } finally {
    corpus.close();
  }
}

export async function importInto(path: string, paths: string[]): Promise<void> {
  const corpus = new Corpus(path, { create: true });
  try {
    await importPaths(corpus, { paths }, quietly);
  } finally {
    corpus.close();
  }
}

export function loadViews(corpus: Corpus): OccurrenceView[] {
  const keys = corpus.inventory.listForms().flatMap((form) => corpus.occurrences.listKeys(form));
  return loadOccurrenceViews(corpus, keys).sort((a, b) => a.id.localeCompare(b.id));
}

/** Every file's text by its relative path, hidden ones too. */
export function readFiles(folder: string): Map<string, string> {
  const names = globSync(['**/*', '**/.*'], { cwd: folder }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

/** Corrects, excludes and rewrites some of every homograph's sentences. */
function review(corpus: Corpus, who: string, stride: number): void {
  const author = { who, how: 'bench' };
  const chosen = loadViews(corpus).filter((_, index) => index % stride === 0);
  chosen.forEach(({ id, label, sentence }, index) => {
    if (index % 5 === 0) decide(corpus, author, [id], { kind: 'exclude', reason: 'typo' });
    else if (index % 5 === 1) rewrite(corpus, author, id, `${formatMarked(sentence)} (${who})`);
    else decide(corpus, author, [id], { kind: 'choose', reading: label === 1 ? 2 : 1 });
  });
}

/** The first has a wrong pointing. */
const POINTED_SENTENCES = ['הַיֶּלֶד קָרָא סַפָּר יָשָׁן.', 'אִמָּא קָנְתָה סֵפֶר חָדָשׁ.', 'בַּלַּיְלָה יָרַד גֶּשֶׁם.'];
const TEXT_FILES = ['1.txt', '2.txt', '3.txt'];

export class Fixture {
  readonly scratch: string;
  readonly corpus: string;
  readonly gold: string;
  /** Does not exist yet. */
  readonly newGold: string;
  readonly sheet: string;
  readonly otherCopy: string;
  readonly textCorpus: string;
  readonly text: string;
  readonly #live: string;
  readonly #pristine: string;

  static async create(scratch: string): Promise<Fixture> {
    const fixture = new Fixture(scratch);
    await fixture.#fill();
    return fixture;
  }

  private constructor(scratch: string) {
    this.scratch = scratch;
    this.#live = join(scratch, 'live');
    this.#pristine = join(scratch, 'pristine');
    this.corpus = join(this.#live, 'ours.magiah');
    this.gold = join(this.#live, 'gold');
    this.newGold = join(this.#live, 'new gold');
    this.sheet = join(scratch, 'sheet.csv');
    this.otherCopy = join(scratch, 'theirs.magiah');
    this.textCorpus = join(this.#live, 'text.magiah');
    this.text = join(this.#live, 'text');
  }

  async #fill(): Promise<void> {
    const taggers = bundledPath('db', 'sample', 'taggers.csv');
    // New sentences, from new taggers.
    const sheet = readFileSync(taggers, 'utf8').replace(/("?),simulated/g, ' שוב$1,second simulated');
    writeFileSync(this.sheet, sheet);
    mkdirSync(this.#live);
    copyTree(bundledPath('db', 'sample', 'gold'), this.gold);
    await importInto(this.corpus, [this.gold, taggers]);
    copyTree(this.corpus, this.otherCopy);
    withCorpus(this.corpus, (corpus) => review(corpus, 'us', 7));
    await importInto(this.otherCopy, [this.sheet]);
    withCorpus(this.otherCopy, (corpus) => review(corpus, 'them', 11));
    await this.#fillText();
    copyTree(this.#live, this.#pristine);
  }

  async #fillText(): Promise<void> {
    const write = (file: string, count: number): void =>
      writeFileSync(join(this.text, file), POINTED_SENTENCES.slice(0, count).join('\n'));
    mkdirSync(this.text);
    for (const file of TEXT_FILES) write(file, 2);
    await importInto(this.textCorpus, [this.text]);
    withCorpus(this.textCorpus, (corpus) => {
      const words = loadViews(corpus).filter(({ homograph }) => homograph === 'ספר');
      for (const { id } of words) decideTyped(corpus, { who: 'us', how: 'bench' }, id, 'סֵפֶר');
    });
    write('2.txt', 3);
  }

  reset(): void {
    removeTree(this.#live);
    copyTree(this.#pristine, this.#live);
    // The journal has the last trial's acts, and a sync would wait for them.
    for (const path of [this.corpus, this.textCorpus]) {
      const corpus = new GuardedCorpus(path);
      corpus.journal.leaveOut();
      corpus.close();
    }
  }
}
