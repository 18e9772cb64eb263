import { parse } from 'node:path';
import { RECENT_DECISIONS } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Person } from '../corpus/person.ts';
import type { Homograph, ListedAnalysis } from '../corpus/stores/inventory.ts';
import { toBareWord } from '../hebrew/words.ts';
import { estimateErrorsLeft, estimateWordErrorsLeft } from '../stats/errors-left.ts';
import { isDroppedCopy } from '../util/dropped-copy.ts';
import type { HomographView, Overview, Stats, Totals } from './views.ts';

/** How many of a text's spellings a list has. */
const LISTED_SPELLINGS = 100;

export function loadHomographView(corpus: Corpus, form: string): HomographView {
  const homograph = corpus.inventory.requireHomograph(form);
  const isOutdated = corpus.learning.listOutdated(form).length > 0;
  return buildView(corpus, homograph, corpus.inventory.listAnalyses(form), isOutdated);
}

/** All of them, in alphabetical order, so never for a corpus of documents. The caller opens the read transaction. */
export function loadHomographViews(corpus: Corpus): HomographView[] {
  const analyses = corpus.inventory.loadAllAnalyses();
  const outdated = new Set(corpus.learning.listOutdated());
  const toView = (homograph: Homograph): HomographView =>
    buildView(corpus, homograph, analyses.get(homograph.form) ?? [], outdated.has(homograph.form));
  return corpus.inventory.listHomographs().map(toView);
}

/** Leaves out the forms that the corpus lacks. */
export function findHomographViews(corpus: Corpus, forms: readonly string[]): HomographView[] {
  return corpus.read(() =>
    [...new Set(forms)]
      .filter((form) => corpus.inventory.hasHomograph(form))
      .map((form) => loadHomographView(corpus, form)),
  );
}

/** The spelling that was typed, and then those that begin with it and have the most errors expected. */
export function searchSpellings(corpus: Corpus, text: string): string[] {
  const start = toBareWord(text.trim());
  const exact = corpus.inventory.hasHomograph(start) ? [start] : [];
  return [...new Set([...exact, ...corpus.counts.listByErrorsLeft(start, LISTED_SPELLINGS)])];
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

/** Undefined for a corpus of homograph sentences. It is quick enough to follow every key. */
export function findTotals(corpus: Corpus): Totals | undefined {
  return corpus.read(() => {
    if (corpus.documents.findFormat() === null) return undefined;
    const { homographs, ...progress } = corpus.counts.loadTotalProgress();
    return {
      homographs,
      progress,
      reliability: corpus.pooledFit.find('reliability') ?? {},
      recent: corpus.assessments.listRecentDecisions(undefined, RECENT_DECISIONS),
      isOutdated: corpus.learning.listOutdated().length > 0,
    };
  });
}

/** With `only`, lists just that homograph and its sources, or none if the corpus lacks it. */
export function loadOverview(corpus: Corpus, person: Person, only?: string): Overview {
  return corpus.read(() => {
    const totals = findTotals(corpus);
    const loadListed = (): HomographView[] =>
      totals ? findHomographViews(corpus, searchSpellings(corpus, '')) : loadHomographViews(corpus);
    const homographs = only === undefined ? loadListed() : findHomographViews(corpus, [only]);
    const voters = new Set(
      (totals ? [totals, ...homographs] : homographs).flatMap(({ reliability }) => Object.keys(reliability)),
    );
    return {
      path: corpus.path,
      name: parse(corpus.path).name,
      format: corpus.documents.findFormat(),
      homographs,
      ...(totals && { totals }),
      sources: corpus.votes.listSources().filter(({ name }) => voters.has(name)),
      goldFolders: corpus.goldFolders.listSynced().flatMap(({ path }) => (isDroppedCopy(path) ? [] : path)),
      bookmark: corpus.bookmarks.find(person),
      hasParses: corpus.parses.hasRuns(),
      isBuiltHere:
        !totals &&
        (corpus.textMatches.hasAny() ||
          corpus.taggerBatches.hasAny() ||
          homographs.some(({ reliability }) => Object.keys(reliability).length === 0)),
    };
  });
}

export function loadStats(corpus: Corpus): Stats {
  return corpus.read(() => {
    const totals = findTotals(corpus);
    const views = totals ? [] : loadHomographViews(corpus);
    const { decided, conflicts } = corpus.counts.loadTotalProgress();
    const isStale = corpus.assessments.listStale().length > 0;
    return {
      homographs: totals?.homographs ?? views.length,
      analyses: corpus.inventory.countAnalyses(),
      occurrences: totals?.progress.occurrences ?? corpus.occurrences.count(),
      decisions: decided,
      conflicts,
      votes: isStale ? corpus.votes.countBySource() : corpus.counts.sumVotesBySource(),
      errorsLeft: totals ? estimateWordErrorsLeft(totals.progress) : estimateErrorsLeft(views),
    };
  });
}
