import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameAnswer } from '../../src-main/concepts/index.ts';
import { check } from '../../src-main/durability/check.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { storeModelVotes } from '../../src-main/models/store-votes.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { renameTagger } from '../../src-main/replication/rename-tagger.ts';
import { listImports, withdrawImport } from '../../src-main/replication/withdraw-import.ts';
import { scratchFolder } from '../support/files.ts';
import { Workspace, EXPERT, quietly } from '../support/workspace.ts';

export const COLLEAGUE = { who: 'colleague', whoId: 'id of colleague', how: 'test' };
export const THIRD = 'אֲפַשֵּׁר'.normalize();

/** The file as it would be mailed. */
export function copyWorkspace(workspace, path = join(scratchFolder(), 'copy.magiah')) {
  workspace.corpus.close();
  copyFileSync(workspace.corpus.path, path);
  workspace.restart();
  return new Workspace(path);
}

export const mergeInto = (workspace, other) => mergeCopy(workspace.corpus, other.corpus.path, quietly);

export const latestImport = (workspace) => listImports(workspace.corpus)[0].id;
export const withdraw = (workspace, id = latestImport(workspace), restore = false, author = EXPERT) =>
  withdrawImport(workspace.corpus, author, { id, restore }, quietly);
export const rename = (workspace, from, to) => renameTagger(workspace.corpus, EXPERT, { from, to }, quietly);

export function classify(workspace, probabilities, model = 'lexical') {
  const votes = workspace.corpus.occurrences.listKeys('אפשר').map((key) => [key, probabilities]);
  const source = { name: 'classifier', kind: 'classifier' };
  storeModelVotes(workspace.corpus, 'אפשר', { source, model, votes }, quietly);
}

/** By source, with analyses by pointed form. */
export function votesOn(workspace, tag) {
  const view = workspace.view(tag);
  const analyses = view && workspace.corpus.inventory.listRecords(view.homograph);
  return (
    view &&
    Object.fromEntries(view.votes.map(({ source, answer }) => [source.name, nameAnswer(answer, analyses)]))
  );
}

const sortedBy = (items, name) => items.toSorted((a, b) => a[name].localeCompare(b[name]));

/** All that two copies must agree on once they have merged, with nothing local in it. */
export function loadContents(workspace) {
  const { corpus } = workspace;
  const named = (answer, homograph) => answer && nameAnswer(answer, corpus.inventory.listRecords(homograph));
  return {
    imports: listImports(corpus),
    homographs: corpus.inventory.listHomographs().map(({ form, guideline }) => ({
      form,
      guideline,
      analyses: sortedBy(corpus.inventory.listAnalyses(form), 'pointed').map((one) => ({
        ...one,
        digit: null,
      })),
    })),
    occurrences: sortedBy(workspace.views(), 'id').map((view) => ({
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
export function withOpenWorkspace(path, look) {
  const workspace = new Workspace(path);
  const close = () => workspace.corpus.close();
  let result;
  try {
    result = look(workspace);
    return result instanceof Promise ? result.finally(close) : result;
  } finally {
    if (!(result instanceof Promise)) close();
  }
}

export const listProblems = (path, mend = false) => check({ path, mend }, quietly).problems;
