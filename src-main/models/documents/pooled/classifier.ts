// One classifier for all the spellings of a text. It votes out of fold: no label of a passage's fold reaches the
// weights or the counts that judge that passage's words.
import { range } from 'd3-array';
import type { DocumentFormatName } from '../../../concepts/documents.ts';
import { memoize } from '../../../util/memoize.ts';
import { hashText, mixHash } from '../../linear/hash.ts';
import { countOutside, type LabelledPassage, type Spelling, type TargetProbabilities } from '../passages.ts';
import { hashAll, type FeatureExtractor } from './features.ts';
import { predict, toCandidates, type Candidates, type Choice } from './model.ts';
import { PARSE_FEATURES } from './parse-features.ts';
import { POINTING_FEATURES } from './pointing-features.ts';
import { trainWeights, type Example } from './training.ts';

const EXTRACTORS: Record<DocumentFormatName, FeatureExtractor> = {
  'pointed-text': POINTING_FEATURES,
  treebank: PARSE_FEATURES,
};

const PSEUDO_COUNT = 1;
/** The rivals that are drawn for a word with one analysis. */
const NEGATIVE_SAMPLES = 3;

/** In passages. Conventions change with the annotator, and senses with the topic, so where a word stands counts. */
const SECTION_LENGTHS = [12, 20, 35, 60, 100, 300, Infinity];

interface Task {
  format: DocumentFormatName;
  passages: LabelledPassage[];
}

export function trainPooled({ format, passages, stopFlag }: Task & { stopFlag: Int32Array }): Float32Array {
  return trainWeights(listExamples(EXTRACTORS[format], passages), stopFlag);
}

export function classifyWords({
  format,
  passages,
  weights,
}: Task & { weights: Float32Array }): TargetProbabilities {
  const extractor = EXTRACTORS[format];
  const toChoice = buildChoiceMaker(extractor);
  const probabilities: number[] = [];
  for (const passage of passages) {
    const listContext = readContexts(extractor, passage);
    passage.words.forEach((word, index) => {
      if (word?.isTarget)
        probabilities.push(...predict(weights, toChoice(word.spelling, listContext(index), passage.fold)));
    });
  }
  return new Float32Array(probabilities);
}

function readContexts(extractor: FeatureExtractor, passage: LabelledPassage): (index: number) => string[] {
  const { documentId, position } = passage;
  const sections = SECTION_LENGTHS.map(
    (length) => `${documentId} ${length} ${Math.floor(position / length)}`,
  );
  const listOwn = extractor.readContexts(passage);
  return (index) => [...sections, ...listOwn(index)];
}

/** The choice among a spelling's analyses. The prior is how the spelling is labelled elsewhere. */
function buildChoiceMaker(
  extractor: FeatureExtractor,
): (spelling: Spelling, context: string[], fold: number) => Choice {
  const listCandidates = memoize(({ names }: Spelling) =>
    toCandidates(
      names
        .map((name) => extractor.listParts(name))
        .map(({ general, lexical }) => hashAll([...general, ...lexical])),
    ),
  );
  return (spelling, context, fold) => ({
    candidates: listCandidates(spelling),
    context: new Int32Array(hashAll([...context, 'bias'])),
    fold,
    computePrior: (analysis, heldOut) =>
      extractor.priorWeight * Math.log(countOutside(spelling, analysis, fold, heldOut) + PSEUDO_COUNT),
  });
}

function listExamples(extractor: FeatureExtractor, passages: readonly LabelledPassage[]): Example[] {
  const toChoice = buildChoiceMaker(extractor);
  const sampleRivals = extractor.usesNegativeSamples ? buildNegativeSampler(extractor, passages) : undefined;
  return passages.flatMap((passage) => {
    const { fold, words, text } = passage;
    const [listContext, seed] = [readContexts(extractor, passage), hashText(text)];
    return words.flatMap((word, index): Example[] => {
      if (!word) return [];
      const [{ spelling, label }, priority] = [word, mixHash(seed, index)];
      if (spelling.names.length > 1)
        return [{ choice: toChoice(spelling, listContext(index), fold), label, priority }];
      const candidates = sampleRivals?.(spelling.names[0]!, priority);
      if (!candidates) return [];
      // A bias of their own takes up how the rivals were drawn.
      const context = new Int32Array(hashAll([...listContext(index), 'negative sample']));
      return [{ choice: { candidates, context, fold, computePrior: () => 0 }, label, priority }];
    });
  });
}

/**
 * Most words have one analysis, and yet show where a shape belongs. Returns what sets an analysis first, against
 * shapes that some spelling has beside that analysis's.
 */
function buildNegativeSampler(
  extractor: FeatureExtractor,
  passages: readonly LabelledPassage[],
): (name: string, seed: number) => Candidates | undefined {
  const partsByShape = new Map<string, number[]>();
  const findShape = memoize((name) => {
    const { shape, general } = extractor.listParts(name);
    partsByShape.set(shape, hashAll(general));
    return shape;
  });
  const rivalsByShape = new Map<string, string[]>();
  for (const spelling of new Set(passages.flatMap(({ words }) => words.map((word) => word?.spelling)))) {
    const shapes = spelling?.names.map(findShape) ?? [];
    for (const shape of shapes) {
      const rivals = rivalsByShape.get(shape) ?? [];
      rivals.push(...shapes.filter((rival) => rival !== shape));
      rivalsByShape.set(shape, rivals);
    }
  }
  // The draws must depend neither on the digits nor on the order of the files.
  for (const rivals of rivalsByShape.values()) rivals.sort();
  const combine = memoize((key) => toCandidates(key.split('\n').map((shape) => partsByShape.get(shape)!)));
  return (name, seed) => {
    const shape = findShape(name);
    const rivals = rivalsByShape.get(shape) ?? [];
    if (rivals.length === 0) return undefined;
    const drawn = range(NEGATIVE_SAMPLES).map((at) => rivals[(mixHash(seed, at) >>> 0) % rivals.length]!);
    return combine([shape, ...new Set(drawn.sort())].join('\n'));
  };
}
