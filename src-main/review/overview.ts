import { parse } from 'node:path';
import { sum } from 'd3-array';
import { RECENT_DECISIONS } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Person } from '../corpus/person.ts';
import type { Homograph, ListedAnalysis } from '../corpus/stores/inventory.ts';
import { estimateErrorsLeft } from '../stats/errors-left.ts';
import type { HomographView, Overview, Stats } from './views.ts';

export function loadHomographView(corpus: Corpus, form: string): HomographView {
  const homograph = corpus.inventory.requireHomograph(form);
  const isOutdated = corpus.learning.listOutdated(form).length > 0;
  return buildView(corpus, homograph, corpus.inventory.listAnalyses(form), isOutdated);
}

/** In alphabetical order. The caller opens the read transaction. */
export function loadHomographViews(corpus: Corpus): HomographView[] {
  const analyses = corpus.inventory.loadAllAnalyses();
  const outdated = new Set(corpus.learning.listOutdated());
  const toView = (homograph: Homograph): HomographView =>
    buildView(corpus, homograph, analyses.get(homograph.form) ?? [], outdated.has(homograph.form));
  return corpus.inventory.listHomographs().map(toView);
}

function buildView(
  corpus: Corpus,
  { form, guideline }: Homograph,
  analyses: ListedAnalysis[],
  isOutdated: boolean,
): HomographView {
  const progress = corpus.counts.loadProgress(form);
  return {
    form,
    guideline,
    analyses,
    reliability: corpus.counts.loadReliability(form),
    progress,
    recent: progress.decided > 0 ? corpus.assessments.listRecentDecisions(form, RECENT_DECISIONS) : [],
    isOutdated,
  };
}

/** With `only`, lists just that homograph and its sources, or none if the corpus lacks it. */
export function loadOverview(corpus: Corpus, person: Person, only?: string): Overview {
  return corpus.read(() => {
    const loadIfPresent = (form: string): HomographView[] =>
      corpus.inventory.listForms().includes(form) ? [loadHomographView(corpus, form)] : [];
    const homographs = only === undefined ? loadHomographViews(corpus) : loadIfPresent(only);
    const voters = new Set(homographs.flatMap(({ reliability }) => Object.keys(reliability)));
    return {
      path: corpus.path,
      name: parse(corpus.path).name,
      format: corpus.documents.findFormat(),
      homographs,
      sources: corpus.votes.listSources().filter(({ name }) => voters.has(name)),
      goldFolders: corpus.goldFolders.listSynced().map(({ path }) => path),
      bookmark: corpus.bookmarks.find(person),
      hasParses: corpus.parses.hasRuns(),
      isBuiltHere:
        corpus.textMatches.hasAny() ||
        corpus.taggerBatches.hasAny() ||
        homographs.some(({ reliability }) => Object.keys(reliability).length === 0),
    };
  });
}

export function loadStats(corpus: Corpus): Stats {
  return corpus.read(() => {
    const views = loadHomographViews(corpus);
    const isStale = corpus.assessments.listStale().length > 0;
    return {
      homographs: views.length,
      analyses: sum(views, ({ analyses }) => analyses.length),
      occurrences: corpus.occurrences.count(),
      decisions: sum(views, ({ progress }) => progress.decided),
      conflicts: sum(views, ({ progress }) => progress.conflicts),
      votes: isStale ? corpus.votes.countBySource() : corpus.counts.sumVotesBySource(),
      errorsLeft: estimateErrorsLeft(views),
    };
  });
}
