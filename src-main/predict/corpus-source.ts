// A corpus's classifiers: from the cache if the labels have not changed, and else trained on demand.
import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sum } from 'd3-array';
import type { Corpus } from '../corpus/corpus.ts';
import { isPrefix } from '../hebrew/words.ts';
import { forEachConcurrently } from '../jobs/pool.ts';
import { computeNaturalRatio } from '../mining/natural-ratio/natural-ratio.ts';
import { readBuiltInFingerprint } from '../models/built-in/index.ts';
import type { Example } from '../models/linear/cross-validation.ts';
import { BUILT_IN } from '../models/registry.ts';
import { withModels } from '../models/run.ts';
import { trainClassifier, type TrainedClassifier } from '../models/trained-classifier.ts';
import { requireHomographs, toExample } from '../models/voters.ts';
import { loadOccurrencesWithState } from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import { removeLeftover } from '../util/file-system.ts';
import { userPath } from '../util/paths.ts';
import type { ReportProgress } from '../util/progress.ts';
import { OTHER, type Classifier, type ClassifierSource } from './classifier.ts';
import { decodeClassifiers, encodeClassifiers, FORMAT } from './classifiers-file.ts';
import type { PipelineModel } from './views.ts';

/** With fewer sentences, "other" cannot be learnt, and a prefix may be a slip. */
const MIN_OTHERS = 10;
const MIN_PREFIXED = 3;
/** A stated share of 0 would outvote any context. */
const MIN_SHARE = 0.001;
/** The cached classifiers to keep for each homograph, since several corpora may have the same one. */
const CACHED_VERSIONS = 4;

export async function openCorpusSource(
  corpus: Corpus,
  model: PipelineModel,
  report: ReportProgress,
): Promise<ClassifierSource & { builtIn: string | null }> {
  const homographs = requireHomographs(corpus);
  const builtIn = model === BUILT_IN ? await readBuiltInFingerprint() : null;

  const loadClassifiers = async (wanted: readonly string[]): Promise<Classifier[]> => {
    const classifiers = new Map<string, Classifier>();
    const untrained = wanted.filter((homograph, done) => {
      report('reading', done, wanted.length);
      const examples = loadExamples(corpus, homograph);
      if (new Set(examples.map(({ label }) => label)).size < 2) return false;
      const trained = readCache(toCachePath(homograph, builtIn, examples));
      if (trained) classifiers.set(homograph, buildClassifier(corpus, homograph, examples, trained));
      return !trained;
    });
    if (untrained.length > 0) {
      await withModels(
        (done) => report('training', done, untrained.length),
        (run) =>
          forEachConcurrently(untrained, async (homograph) => {
            const examples = loadExamples(corpus, homograph);
            const contexts = examples.map(({ context }) => context);
            const trained = trainClassifier({ examples, vectors: await run.loadVectors(model, contexts, 1) });
            if (!trained) return;
            const classifier = buildClassifier(corpus, homograph, examples, trained);
            writeCache(toCachePath(homograph, builtIn, examples), builtIn, classifier);
            classifiers.set(homograph, classifier);
          }),
      );
    }
    return wanted.flatMap((homograph) => classifiers.get(homograph) ?? []);
  };
  return { homographs, builtIn, loadClassifiers };
}

/** The labelled examples. With enough labelled "other", the classifier learns when to leave a word bare. */
function loadExamples(corpus: Corpus, homograph: string): Example[] {
  const digits = corpus.inventory.listAnalyses(homograph).map(({ digit }) => digit);
  const all = loadOccurrencesWithState(corpus, { homograph }).map((occurrence) =>
    computeLabel(occurrence.review, occurrence.assessment.consensus) === 'other'
      ? { ...toExample(occurrence), label: OTHER }
      : toExample(occurrence),
  );
  if (all.filter(({ label }) => label === OTHER).length >= MIN_OTHERS) digits.push(OTHER);
  return all.filter(({ label }) => label !== null && digits.includes(label));
}

function buildClassifier(
  corpus: Corpus,
  homograph: string,
  examples: readonly Example[],
  trained: TrainedClassifier,
): Classifier {
  const findPrefix = ({ context }: Example): string => /[א-ת]*$/.exec(context.before.slice(-8))?.[0] ?? '';
  return {
    homograph,
    analyses: corpus.inventory
      .listAnalyses(homograph)
      .map(({ digit, pointed, gloss, traits }) => ({ digit, pointed, gloss, traits })),
    naturalShares: computeNaturalShares(corpus, homograph, trained.digits),
    prefixes: [...Map.groupBy(examples, findPrefix)]
      .flatMap(([prefix, { length }]) => (isPrefix(prefix) && length >= MIN_PREFIXED ? prefix : []))
      .sort(),
    mappings: corpus.parses.loadMappings(homograph),
    trained,
  };
}

function computeNaturalShares(corpus: Corpus, homograph: string, digits: readonly number[]): number[] | null {
  const ratio = computeNaturalRatio(corpus, homograph);
  if (!ratio) return null;
  const rest = 1 - sum(ratio.shares, ({ share }) => share);
  // A reading that a sample has missed is rare, and not impossible.
  const allowance = ratio.basis === 'sample' ? 0.5 / ratio.labelled : 0;
  const shares = digits.map((digit) => {
    const share = ratio.shares.find((known) => known.digit === digit)?.share ?? rest;
    return Math.max(share + allowance, MIN_SHARE);
  });
  return shares.map((share) => share / sum(shares));
}

const hashJson = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 32);

function toCachePath(homograph: string, builtIn: string | null, examples: readonly Example[]): string {
  return userPath('cache', 'classifiers', hashJson(homograph), hashJson([FORMAT, builtIn, examples]));
}

/** A file that is missing, damaged or half written is trained again. */
function readCache(path: string): TrainedClassifier | undefined {
  try {
    const [classifier] = decodeClassifiers(readFileSync(path), path).classifiers;
    utimesSync(path, new Date(), new Date());
    return classifier?.trained;
  } catch {
    return undefined;
  }
}

function writeCache(path: string, builtIn: string | null, classifier: Classifier): void {
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, encodeClassifiers({ builtIn, classifiers: [classifier] }));
  const lastUse = (name: string): number =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const names = readdirSync(folder).sort((a, b) => lastUse(b) - lastUse(a));
  for (const name of names.slice(CACHED_VERSIONS)) removeLeftover(join(folder, name));
}
