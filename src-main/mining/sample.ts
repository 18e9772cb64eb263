// Step 2: a seeded uniform sample of each word's sentences.
import type { Corpus } from '../corpus/corpus.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import { identifyOccurrence } from '../corpus/stores/occurrences.ts';
import { UserError } from '../util/errors.ts';
import type { TextMatch } from '../concepts/mining.ts';
import { toContext } from '../hebrew/sentence.ts';
import type { ReportProgress } from '../util/progress.ts';
import { runExclusive } from '../review/reassess.ts';
import { say } from '../i18n/say.ts';
import {
  parseHebrewWord,
  planAnalyses,
  stageAnalyses,
  planAnalysesWithGuesses,
  type PlannedAnalysis,
} from './plan-analyses.ts';
import { buildDuplicateFilter, buildDuplicateFinder } from './duplicates.ts';
import {
  describeNoMatch,
  scanTexts,
  type WordScan,
  type ScanResult,
  type TextInput,
} from './text-scan/scan.ts';
import type { SampleReport, WordSample } from './views.ts';

/** Room for the near duplicates that will be dropped. */
const SPARE = { share: 0.2, sentences: 100 };

export interface SampleRequest extends TextInput {
  /** None means all that the corpus has. */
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
): Promise<ScanResult> {
  const { size, seed } = request;
  for (let most = Math.ceil(size * (1 + SPARE.share)) + SPARE.sentences; ; most *= 8) {
    const scanned = await scanTexts(request, { words, most, seed }, report);
    const draws = scanned.draws.map((draw, index) => {
      report('comparing', index, words.length);
      const isFirst = buildDuplicateFilter();
      const sentences = draw.sentences
        .values()
        .filter(({ sentence }) => isFirst({ context: toContext(sentence, draw.word) }))
        .take(size + 1)
        .toArray();
      return { ...draw, sentences, rate: sentences.splice(size)[0]?.priority ?? draw.rate };
    });
    // A text that is mostly boilerplate takes another pass.
    if (draws.every(({ sentences, rate }) => sentences.length === size || rate === 1))
      return { ...scanned, draws };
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

  const { draws, ...read } = await drawSamples(request, words, report);
  const planned = await planAnalysesWithGuesses(corpus, draws, given, report);
  const plans = draws.map((draw, index) => [draw, planned[index] ?? []] as const);
  for (const [draw, analyses] of plans) {
    if (draw.sentences.length === 0) read.warnings.push(describeNoMatch(draw.word));
    else if (analyses.length < 2)
      read.warnings.push(
        say`${draw.word} has fewer than two analyses so far. Give the pointed forms of the others.`,
      );
  }

  // One that drew nothing is not worth listing among the imports.
  const isEmpty = draws.every(({ sentences }) => sentences.length === 0);
  const origin = isEmpty ? 'no match' : `sample ${request.paths.join(', ')}`;
  const samples = runExclusive(corpus, report, () => {
    const stored = corpus.stageAndPublish(origin, (changeset) => {
      const each = plans.map(([draw, analyses], index) => {
        report('storing', index, plans.length);
        return stageSample(corpus, changeset, draw, analyses);
      });
      // The last chance to cancel.
      report('assessing', 0, 1);
      return each;
    });
    return stored;
  });
  return { ...read, seed: request.seed, samples };
}

function cameByLot(textMatches: readonly TextMatch[] = []): boolean {
  const draws = textMatches.filter((find) => find.method === 'sample');
  return draws.length === textMatches.length && draws.some(({ wasKnown }) => !wasKnown);
}

/** The sentences arrive in their random order, so that any opening run of the queue is a uniform sample too. */
function stageSample(
  corpus: Corpus,
  changeset: Changeset,
  draw: WordScan,
  analyses: readonly PlannedAnalysis[],
): WordSample {
  const { word: homograph, matches, sentences, rate } = draw;
  const keyOf = buildDuplicateFinder(corpus, homograph);
  const earlier = corpus.textMatches.loadHistory({ homograph, withWithdrawn: true });
  const withdrawn = new Set(corpus.occurrences.listWithdrawnKeys(homograph));
  let added = 0;
  if (sentences.length > 0) stageAnalyses(changeset, homograph, analyses);
  changeset.stage(sentences, ({ sentence, document, genre }) => {
    const arrival = identifyOccurrence(homograph, sentence);
    const known = keyOf(arrival);
    if (known === undefined) added++;
    else changeset.mentionOccurrence(homograph, known);
    const key = known ?? changeset.addOccurrence(arrival);
    // A withdrawn sentence comes back to its old place in the queue, which may be no random one.
    const wasKnown = (known !== undefined || withdrawn.has(key)) && !cameByLot(earlier.get(key));
    corpus.textMatches.add(changeset, key, {
      method: 'sample',
      document,
      genre,
      spelling: null,
      rate,
      wasKnown,
    });
  });
  return {
    homograph,
    matches,
    sampled: sentences.length,
    added,
    analyses: analyses.map(({ pointed }) => pointed),
  };
}
