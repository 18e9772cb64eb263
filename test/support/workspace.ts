import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { exportCorpus } from '../../src-main/export/export.ts';
import { previewSync, sync } from '../../src-main/gold/sync/sync.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { decideFromFile } from '../../src-main/import/decide-from.ts';
import { importPaths } from '../../src-main/import/import.ts';
import * as acts from '../../src-main/review/decisions.ts';
import { loadOverview, loadStats } from '../../src-main/review/overview.ts';
import { loadQueue, loadOccurrenceViews } from '../../src-main/review/queue.ts';
import { redo, undo } from '../../src-main/review/undo.ts';
import { scratchFile, scratchFolder, writeTree } from './files.ts';

// In the order of their digits.
export const ALLOWED = 'אִפְשֵׁר'.normalize();
export const POSSIBLE = 'אֶפְשָׁר'.normalize();
export const ALLOWED_FILE = `אפשר/${ALLOWED}.txt`;
export const POSSIBLE_FILE = `אפשר/${POSSIBLE}.txt`;

/** A sentence that tests can tell by its tag. */
export const line = (tag, target = 'אפשר') => `משפט ${tag} שבו ‡${target}‡ לעבוד.`;
export const lines = (...tags) => tags.map((tag) => `${line(tag)}\n`).join('');
export const GOLD = { [ALLOWED_FILE]: lines('a1', 'a2', 'a3'), [POSSIBLE_FILE]: lines('p1', 'p2', 'p3') };

export const quietly = () => undefined;
export const EXPERT = { who: 'expert', whoId: 'id of expert', how: 'test' };

/** A corpus with the features at hand, on the test's own thread. */
export class Workspace {
  constructor(path = join(scratchFolder(), 'test.magiah')) {
    this.corpus = new Corpus(path, { create: true });
    onTestFinished(() => this.corpus?.close());
  }

  /** Frees its memory now, for a test that makes thousands. */
  dispose() {
    this.corpus.close();
    this.corpus = null;
  }

  static async withGold(files = GOLD) {
    const workspace = new Workspace();
    workspace.folder = writeTree(files, join(scratchFolder(), 'gold'));
    await workspace.import(workspace.folder);
    return workspace;
  }

  restart() {
    this.corpus.close();
    this.corpus = new Corpus(this.corpus.path);
  }

  import(paths, options = {}, report = quietly) {
    return importPaths(this.corpus, { paths: [paths].flat(), ...options }, report);
  }

  /** Takes `[tag, tagger, label]` rows, which replace those taggers' earlier answers. */
  importVotes(rows) {
    const body = rows.map(([tag, ...rest]) => [line(tag), ...rest].join(',')).join('\n');
    return this.import(scratchFile('votes.csv', `sentence,tagger,label\n${body}\n`), {
      keep: [{ answers: 'new' }],
    });
  }

  export(path, report = quietly) {
    return exportCorpus(this.corpus, { path }, report);
  }

  exportErrata(path = join(scratchFolder(), 'errata.csv'), filter = undefined) {
    return exportCorpus(this.corpus, { path, format: 'errata', filter }, quietly);
  }

  decideFrom(path, options = {}) {
    return decideFromFile(this.corpus, EXPERT, { path, ...options }, quietly);
  }

  views() {
    const { corpus } = this;
    return loadOccurrenceViews(
      corpus,
      corpus.inventory.listForms().flatMap((form) => corpus.occurrences.listKeys(form)),
    );
  }

  view(tag) {
    return this.views().find(({ sentence }) => formatMarked(sentence).includes(` ${tag} `));
  }

  queue(query = {}) {
    return loadQueue(this.corpus, { skip: [], ...query });
  }

  choose(tag, reading, author = EXPERT) {
    return acts.decide(this.corpus, author, [this.view(tag).id], { kind: 'choose', reading });
  }

  exclude(tag) {
    return acts.decide(this.corpus, EXPERT, [this.view(tag).id], { kind: 'exclude', reason: 'typo' });
  }

  flag(tag, flagged = true) {
    return acts.flag(this.corpus, EXPERT, this.view(tag).id, flagged);
  }

  undo(author = EXPERT) {
    return undo(this.corpus, author);
  }

  redo(author = EXPERT) {
    return redo(this.corpus, author);
  }

  preview(folder = this.folder) {
    return previewSync(this.corpus, folder, quietly);
  }

  sync(folder = this.folder, digest = undefined) {
    return sync(this.corpus, { folder, digest }, quietly);
  }

  stats() {
    return loadStats(this.corpus);
  }

  overview() {
    return loadOverview(this.corpus, EXPERT);
  }

  progress() {
    return this.overview().homographs[0].progress;
  }
}
