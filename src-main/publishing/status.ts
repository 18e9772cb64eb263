import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from 'd3-array';
import type { Corpus } from '../corpus/corpus.ts';
import { listAudits } from '../evaluation/audit/audit.ts';
import { loadTaggingState } from '../tagging/tagging-state.ts';
import type { ReportProgress } from '../util/progress.ts';
import { listDominantNeighbours } from './caps.ts';
import { buildReleaseFiles } from './data-card.ts';
import { buildRelease } from './release.ts';
import { selectSentences } from './selection.ts';
import type { PublishingStatus } from './views.ts';

/** Whether publishing into the folder again would leave every file as it is, the data card included. */
export function isPublicationCurrent(corpus: Corpus, folder: string, report: ReportProgress): boolean {
  return corpus.read(() => {
    const last = corpus.publications.list().find((publication) => publication.folder === folder);
    if (!last) return false;
    const homographs = corpus.inventory.listForms().filter((form) => Object.hasOwn(last.sentences, form));
    const release = buildRelease(corpus, homographs.sort(), last.settings, report);
    if (release.examples.length === 0) return false;
    return [...buildReleaseFiles(corpus, release)].every(([name, content]) => {
      const path = join(folder, name);
      return statSync(path, { throwIfNoEntry: false })?.isFile() && readFileSync(path, 'utf8') === content;
    });
  });
}

/** How far a homograph is on its way from the taggers to a published set. */
export function loadPublishingStatus(corpus: Corpus, homograph: string): PublishingStatus {
  return corpus.read(() => {
    const { analyses, heldBack } = selectSentences(corpus, homograph);
    const { batches, pools } = loadTaggingState(corpus, homograph).toView();
    // Only each folder's latest publication counts, since a later one may have taken the homograph out.
    const last = corpus.publications
      .list()
      .filter(({ folder }, index, all) => all.findIndex((other) => other.folder === folder) === index)
      .find(({ sentences }) => Object.hasOwn(sentences, homograph));
    const [audit = null] = listAudits(corpus)
      .filter((each) => (each.homograph ?? homograph) === homograph)
      .flatMap(({ size, result }) => (result ? [{ size, errors: result.errors }] : []));
    return {
      batchesOut: batches.filter(({ isOut }) => isOut).length,
      blank: sum(batches, ({ blank }) => blank),
      unsent: pools.unlabelled,
      dominant: analyses.flatMap((analysis) =>
        listDominantNeighbours(analysis).map(({ side, word, kept }) => ({
          digit: analysis.digit,
          side,
          word,
          share: kept / analysis.kept.length,
        })),
      ),
      publishable: analyses.map(({ digit, kept }) => ({ digit, sentences: kept.length })),
      heldBack,
      audit,
      lastPublished: last
        ? { at: last.at, folder: last.folder, sentences: last.sentences[homograph] ?? 0 }
        : null,
    };
  });
}
