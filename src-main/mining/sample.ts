// Adds a seeded uniform sample of each word's sentences in raw text to the corpus.
import type { TextMatch } from '../concepts/mining.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { identifyOccurrence } from '../corpus/occurrence-ids.ts';
import { toContext } from '../hebrew/sentence.ts';
import { say } from '../i18n/say.ts';
import { runExclusive } from '../review/reassess.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { buildDuplicateFilter, buildDuplicateFinder } from './duplicates.ts';
import {
  parseHebrewWord,
  planAnalyses,
  stageAnalyses,
  planAnalysesWithGuesses,
  type PlannedAnalysis,
} from './plan-analyses.ts';
import { describeNoMatch, scanTexts, type WordScan, type TextInput } from './text-scan/scan.ts';
import type { SampleReport, WordSample } from './views.ts';

/** Room for the near duplicates that will be dropped. */
const SPARE = { share: 0.2, sentences: 100 };

interface SampleRequest extends TextInput {
  /** Empty for every homograph in the corpus. */
  homographs: readonly string[];
  /** Pointed forms, for a single homograph. */
  analyses: readonly string[];
  size: number;
  seed: string;
}

/** At most `size` sentences of each word, no two of them near duplicates. */
export async function drawSamples(
  request: TextInput & Pick<SampleRequest, 'size' | 'seed'>,
  words: readonly string[],
  report: ReportProgress,
): ReturnType<typeof scanTexts> {
  const { size, seed } = request;
  for (let maxSentences = Math.ceil(size * (1 + SPARE.share)) + SPARE.sentences; ; maxSentences *= 8) {
    const scanned = await scanTexts(request, { words, maxSentences, seed }, report);
    const scans = scanned.scans.map((scan, index) => {
      report('comparing', index, words.length);
      const isFirst = buildDuplicateFilter();
      const sentences = scan.sentences
        .values()
        .filter(({ sentence }) => isFirst({ context: toContext(sentence, scan.word) }))
        .take(size + 1)
        .toArray();
      return { ...scan, sentences, rate: sentences.splice(size)[0]?.priority ?? scan.rate };
    });
    // A text that is mostly boilerplate takes another pass.
    if (scans.every(({ sentences, rate }) => sentences.length === size || rate === 1))
      return { ...scanned, scans };
  }
}

export async function sample(
  corpus: Corpus,
  request: SampleRequest,
  report: ReportProgress,
): Promise<SampleReport> {
  const named = request.homographs.length > 0 ? request.homographs : corpus.inventory.listForms();
  const words = [...new Set(named.map(parseHebrewWord))];
  const given = request.analyses.map((pointed) => ({ pointed }));
  if (words.length === 0)
    throw new UserError(say`The corpus has no homographs yet. Name the word to sample.`);
  if (words.length > 1 && given.length > 0)
    throw new UserError(say`Give analyses for one homograph at a time.`);
  // A mistyped form is refused before the long scan.
  for (const word of words) planAnalyses(corpus, word, given);

  const { scans, ...summary } = await drawSamples(request, words, report);
  const planned = await planAnalysesWithGuesses(corpus, scans, given, report);
  const plans = scans.map((scan, index) => [scan, planned[index] ?? []] as const);
  for (const [scan, analyses] of plans) {
    if (scan.sentences.length === 0) summary.warnings.push(describeNoMatch(scan.word));
    else if (analyses.length < 2)
      summary.warnings.push(
        say`${scan.word} has fewer than two analyses so far. Give the pointed forms of the others.`,
      );
  }

  // A sample that drew nothing is not listed among the imports.
  const isEmpty = scans.every(({ sentences }) => sentences.length === 0);
  const origin = isEmpty ? 'no match' : `sample ${request.paths.join(', ')}`;
  const samples = runExclusive(corpus, report, () =>
    corpus.stageAndPublish(origin, (changeset) => {
      const staged = plans.map(([scan, analyses], index) => {
        report('storing', index, plans.length);
        return stageSample(corpus, changeset, scan, analyses);
      });
      // The last chance to cancel.
      report('assessing', 0, 1);
      return staged;
    }),
  );
  return { ...summary, seed: request.seed, samples };
}

function wasAddedBySample(textMatches: readonly TextMatch[] = []): boolean {
  const sampled = textMatches.filter((match) => match.method === 'sample');
  return sampled.length === textMatches.length && sampled.some(({ wasKnown }) => !wasKnown);
}

/** Stores the sentences in their random order, so that any prefix of the queue is a uniform sample too. */
function stageSample(
  corpus: Corpus,
  changeset: Changeset,
  scan: WordScan,
  analyses: readonly PlannedAnalysis[],
): WordSample {
  const { word: homograph, matches, sentences, rate } = scan;
  const findDuplicate = buildDuplicateFinder(corpus, homograph);
  const earlier = corpus.textMatches.loadHistory({ homograph, withWithdrawn: true });
  const withdrawn = new Set(corpus.occurrences.listWithdrawnKeys(homograph));
  let added = 0;
  if (sentences.length > 0) stageAnalyses(changeset, homograph, analyses);
  changeset.stage(sentences, ({ sentence, document, genre }) => {
    const origin = { document, genre, spelling: null };
    const occurrence = identifyOccurrence(homograph, sentence);
    const known = findDuplicate(occurrence);
    if (known === undefined) added++;
    else changeset.mentionOccurrence(homograph, known);
    const key = known ?? changeset.addOccurrence(occurrence);
    // A withdrawn sentence returns to its old place in the queue, which may not be random.
    const wasKnown = (known !== undefined || withdrawn.has(key)) && !wasAddedBySample(earlier.get(key));
    corpus.textMatches.add(changeset, key, { method: 'sample', ...origin, rate, wasKnown });
  });
  const forms = analyses.map(({ pointed }) => pointed);
  return { homograph, matches, sampled: sentences.length, added, analyses: forms };
}
