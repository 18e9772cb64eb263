import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { spell } from '../../src-main/concepts/index.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { storeModelVotes } from '../../src-main/models/store-votes.ts';
import { check } from '../../src-main/durability/check.ts';
import { importsOf, withdrawImport } from '../../src-main/replication/imports.ts';
import { merge } from '../../src-main/replication/merge.ts';
import { renameTagger } from '../../src-main/replication/taggers.ts';
import { Desk, EXPERT, quietly } from '../support/workspace.ts';
import { scratchFolder } from '../support/files.ts';

export const COLLEAGUE = { who: 'colleague', whoId: 'id of colleague', how: 'test' };
export const THIRD = 'אֲפַשֵּׁר'.normalize();

/** The file as it would be mailed. */
export function copyOf(desk, path = join(scratchFolder(), 'copy.magiah')) {
  desk.corpus.close();
  copyFileSync(desk.corpus.path, path);
  desk.restart();
  return new Desk(path);
}

export const mergeInto = (desk, other) => merge(desk.corpus, other.corpus.path, quietly);

export const latestImport = (desk) => importsOf(desk.corpus)[0].id;
export const withdraw = (desk, id = latestImport(desk), restore = false, author = EXPERT) =>
  withdrawImport(desk.corpus, author, { id, restore }, quietly);
export const rename = (desk, from, to) => renameTagger(desk.corpus, EXPERT, { from, to }, quietly);

export function classify(desk, probabilities, model = 'lexical') {
  const votes = desk.corpus.occurrences.keysOf('אפשר').map((key) => [key, probabilities]);
  const source = { name: 'classifier', kind: 'classifier' };
  storeModelVotes(desk.corpus, 'אפשר', { source, model, votes }, quietly);
}

/** By source, with analyses by pointed form. */
export function votesOn(desk, tag) {
  const view = desk.view(tag);
  const analyses = view && desk.corpus.inventory.recordsOf(view.homograph);
  return (
    view && Object.fromEntries(view.votes.map(({ source, answer }) => [source.name, spell(answer, analyses)]))
  );
}

const sortedBy = (items, name) => items.toSorted((a, b) => a[name].localeCompare(b[name]));

/** All that two copies must agree on once they have merged, with nothing local in it. */
export function contentsOf(desk) {
  const { corpus } = desk;
  const named = (answer, homograph) => answer && spell(answer, corpus.inventory.recordsOf(homograph));
  return {
    imports: importsOf(corpus),
    homographs: corpus.inventory.homographs().map(({ form, guideline }) => ({
      form,
      guideline,
      analyses: sortedBy(corpus.inventory.analysesOf(form), 'pointed').map((one) => ({
        ...one,
        digit: null,
      })),
    })),
    occurrences: sortedBy(desk.views(), 'id').map((view) => ({
      ...view,
      sentence: formatMarked(view.sentence),
      label: named(view.label, view.homograph),
      consensus: named(view.consensus, view.homograph),
      // Risk also learns from decisions, but only when it is next worked out.
      risk: null,
      suggestion: null,
      votes: view.votes.map(({ source, answer }) => [source.name, named(answer, view.homograph)]),
      decisions: view.decisions
        .map(({ decision, who, at }) =>
          [who, at, decision.reason ?? named(decision.reading, view.homograph)].join(),
        )
        .sort(),
      notes: view.notes?.map(({ who, text }) => [who, text].join()).sort(),
    })),
  };
}

/** Opens a corpus just for one look. */
export function whenSeen(path, look) {
  const desk = new Desk(path);
  try {
    return look(desk);
  } finally {
    desk.corpus.close();
  }
}

export const problemsIn = (path, mend = false) => check({ path, mend }, quietly).problems;
