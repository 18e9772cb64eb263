// One expert's corpus, with every operation that the test interleaves. An index picks among what exists by then.
import { copyFileSync } from 'node:fs';
import { expect } from 'vitest';
import { backUp } from '../../src-main/corpus/backups/backups.ts';
import { identifyOccurrence } from '../../src-main/corpus/occurrence-ids.ts';
import { findBackups, restore } from '../../src-main/durability/backups.ts';
import { GuardedCorpus } from '../../src-main/durability/guarded-corpus.ts';
import { recover } from '../../src-main/durability/recover.ts';
import { formatMarked, parseMarked } from '../../src-main/hebrew/sentence.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { renameTagger } from '../../src-main/replication/rename-tagger.ts';
import { listImports, withdrawImport } from '../../src-main/replication/withdraw-import.ts';
import * as acts from '../../src-main/review/decisions.ts';
import * as inventory from '../../src-main/review/inventory.ts';
import { reassessCorpus } from '../../src-main/review/reassess.ts';
import { redo, revert, undo } from '../../src-main/review/undo.ts';
import { saveTaggerAnswer } from '../../src-main/tagging/tagger-mode.ts';
import { classify, loadContents, THIRD } from '../replication/support.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { ALLOWED, Workspace, POSSIBLE, quietly } from '../support/workspace.ts';
import { sentenceOf, tagOf, withTypo } from './gold-folder.ts';

const WORD = 'אפשר';
const FORMS = [ALLOWED, POSSIBLE, THIRD, 'אֶפְשַׁר'.normalize()];
const TAGGERS = ['A', 'B', 'C'];
const pick = (items, n) => items[n % items.length];

export class Expert extends Workspace {
  /** Every act that this corpus has ever held. */
  held = new Set();

  constructor(path, author, folder) {
    super(path);
    Object.assign(this, { path, author, folder, home: scratchFolder() });
    this.reopen();
  }

  /** Each expert has a home folder of their own, with its journal and backups. */
  useOwnHome() {
    process.env.MAGIAH_HOME = this.home;
  }

  reopen(whileClosed = () => undefined) {
    this.useOwnHome();
    this.corpus.close();
    try {
      whileClosed();
    } finally {
      this.corpus = new GuardedCorpus(this.path);
      this.corpus.journal.reconcile();
    }
  }

  /** Journals the step's acts, as the API does before it answers. */
  finishStep() {
    const { corpus } = this;
    reassessCorpus(corpus, quietly);
    corpus.journal.appendNewActs();
    for (const id of this.actIds()) this.held.add(id);
  }

  actIds() {
    return this.corpus.acts.list().map(({ name }) => name);
  }

  viewsOf(tag) {
    return this.views().filter(({ sentence }) => tagOf(sentence.before) === tag);
  }

  idsOf(...tags) {
    return tags.flatMap((tag) => this.viewsOf(tag).map(({ id }) => id));
  }

  digit(n) {
    return pick(this.corpus.inventory.listAnalyses(WORD), n)?.digit ?? 1;
  }

  decide(tags, n) {
    const special = [
      { kind: 'exclude', reason: 'typo' },
      { kind: 'choose', reading: 'other' },
    ];
    return acts.decide(
      this.corpus,
      this.author,
      this.idsOf(...tags),
      special[n - 4] ?? { kind: 'choose', reading: this.digit(n) },
    );
  }

  confirm(tags) {
    acts.confirm(this.corpus, this.author, this.idsOf(...tags), []);
  }

  annotate(tag, n) {
    for (const id of this.idsOf(tag))
      if (n < 2) acts.flag(this.corpus, this.author, id, n === 0);
      else acts.note(this.corpus, this.author, id, `note ${n}`);
  }

  rewrite(tag, n) {
    for (const { id, sentence } of this.viewsOf(tag))
      acts.rewrite(this.corpus, this.author, id, withTypo(formatMarked(sentence), n));
  }

  undo() {
    undo(this.corpus, this.author);
  }

  redo() {
    redo(this.corpus, this.author);
  }

  /** An act and its undo leave all as it was. */
  decideAndUndo(tags, n) {
    const [before, position] = [loadContents(this), this.corpus.log.lastPosition()];
    this.decide(tags, n);
    if (this.corpus.log.lastPosition() > position) this.undo();
    this.finishStep();
    expect(loadContents(this)).toEqual(before);
  }

  revert(n, isRestoring) {
    const batch = pick([...new Set(this.corpus.log.iterateNewestFirst().map((entry) => entry.batch))], n);
    if (batch) revert(this.corpus, this.author, { batch, restore: isRestoring });
  }

  addAnalysis(n, tags) {
    const description = { pointed: pick(FORMS.slice(2), n), gloss: null, naturalShare: null };
    inventory.addAnalysis(this.corpus, this.author, WORD, description, this.idsOf(...tags));
  }

  editAnalysis(n, form) {
    const description = { pointed: pick(FORMS, form), gloss: `gloss ${form}`, naturalShare: null };
    inventory.editAnalysis(this.corpus, this.author, WORD, this.digit(n), description);
  }

  mergeAnalyses(n, into) {
    inventory.mergeAnalysis(this.corpus, this.author, WORD, this.digit(n), this.digit(into));
  }

  guideline(n) {
    inventory.editGuideline(this.corpus, this.author, WORD, `guideline ${n}`);
  }

  async importSheet(tags, n) {
    const rows = tags.flatMap((tag) =>
      TAGGERS.slice(n % 2, 2).map(
        (name) => `${this.sheetTextOf(tag)},${name},${pick(FORMS.slice(0, 3), n)}\n`,
      ),
    );
    await this.import(scratchFile('votes.csv', `sentence,tagger,label\n${rows.join('')}`), {
      keep: [{ answers: 'new' }],
    });
  }

  /** A sheet's sentence is never taken for an edit, so it must have a text that the corpus has met, if it has met any. */
  sheetTextOf(tag) {
    const [view] = this.viewsOf(tag);
    const isMet =
      this.corpus.occurrences.findKey(identifyOccurrence(WORD, parseMarked(sentenceOf(tag))).id) !==
      undefined;
    return view && !isMet ? formatMarked(view.sentence) : sentenceOf(tag);
  }

  async importGold() {
    await this.import(this.folder);
  }

  tag(tag, n) {
    for (const id of this.idsOf(tag))
      saveTaggerAnswer(this.corpus, { tagger: pick(TAGGERS, n), id, answer: this.digit(n) }, quietly);
  }

  classify(n) {
    const analyses = this.corpus.inventory.listAnalyses(WORD);
    const weights = analyses.map(({ digit }) => [
      digit,
      (digit === this.digit(n) ? 9 : 1) / (8 + analyses.length),
    ]);
    if (analyses.length > 1) classify(this, Object.fromEntries(weights));
  }

  /** Or restores it, if it is withdrawn. */
  withdraw(n) {
    const chosen = pick(listImports(this.corpus), n);
    withdrawImport(this.corpus, this.author, { id: chosen.id, restore: chosen.withdrawn !== null }, quietly);
  }

  renameTagger(from, to) {
    renameTagger(this.corpus, this.author, { from: pick(TAGGERS, from), to: pick(TAGGERS, to) }, quietly);
  }

  merge() {
    mergeCopy(this.corpus, this.colleague.path, quietly);
  }

  backUp() {
    backUp(this.path, 'periodic');
  }

  restore(n) {
    const backup = pick(findBackups(this.path), n)?.path;
    if (backup) this.reopen(() => restore({ path: this.path, backup }, quietly));
  }

  /** As git or Dropbox does it. */
  takeColleaguesFile() {
    this.colleague.reopen(() => this.reopen(() => copyFileSync(this.colleague.path, this.path)));
    this.colleague.reopen();
    this.useOwnHome();
  }

  recover() {
    recover(this.corpus, this.corpus.journal, { all: true }, quietly);
    expect(this.held.difference(new Set(this.actIds()))).toEqual(new Set());
  }
}
