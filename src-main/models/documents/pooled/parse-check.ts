// Judges a parse that has no rival among its spelling's. Its part of speech, each of its features and each affix's tag
// are predicted out of fold, from the token's form, its neighbours and the tree.
import { group, rollup, sum } from 'd3-array';
import { splitFeature } from '../../../concepts/token-parse.ts';
import { countValues } from '../../../util/count-values.ts';
import { memoize } from '../../../util/memoize.ts';
import { FOLDS } from '../../linear/folds.ts';
import { hashText, mixHash } from '../../linear/hash.ts';
import { countOutside, type LabelledPassage, type Spelling, type TargetProbabilities } from '../passages.ts';
import { hashAll } from './features.ts';
import { predict, toCandidates, type Choice } from './model.ts';
import { PARSE_FEATURES, readParse, toTag, type Parse } from './parse-features.ts';
import { trainWeights } from './training.ts';

/** Frequent spellings would teach little that holds for the rare ones, which are the ones to be judged. */
const TOKENS_PER_SPELLING = 6;
const MAX_TOKENS = 50_000;
/** Of the log of how often an attribute has a value. */
const PRIOR_WEIGHT = 0.5;
const PSEUDO_COUNT = 0.5;
/** The misfit at which the vote is even. About one token in fifty has more. */
const EVEN_MISFIT = 5;

const PART_OF_SPEECH = 'part of speech';

/** Something that a parse chooses. `counts` is laid out as a spelling's. */
interface Attribute {
  values: string[];
  counts: number[];
}

export interface ParseCheck {
  /** By part of speech, the features that it has anywhere. To lack one is a value too. */
  featureNames: Map<string, string[]>;
  attributes: Map<string, Attribute>;
  /** How many tokens the sample has of each spelling that has more than are trained on. */
  frequent: Map<string, number>;
  weights: Float32Array;
}

interface Token {
  form: string;
  parse: Parse;
  fold: number;
  listContext: () => string[];
}

export function trainParseCheck(task: { passages: LabelledPassage[]; stopFlag: Int32Array }): ParseCheck {
  const tokens = task.passages.flatMap((passage) => {
    const [toToken, seed] = [readTokens(passage), hashText(passage.text)];
    return passage.words.flatMap((word, index) =>
      word && word.label >= 0
        ? { ...toToken(index, word.spelling, word.label), priority: mixHash(seed, index) }
        : [],
    );
  });
  const featureNames = rollup(
    tokens.map(({ parse }) => parse.stem),
    (stems) =>
      [...new Set(stems.flatMap(({ features }) => features.map((one) => splitFeature(one)[0])))].sort(),
    ({ partOfSpeech }) => partOfSpeech,
  );
  const attributes = countAttributes(tokens, featureNames);
  const listChoices = buildChoiceLister({ featureNames, attributes });
  const examples = drawTokens(tokens).flatMap((token) =>
    listChoices(token).map(({ choice, label }) => ({ choice, label, priority: mixHash(token.priority, 0) })),
  );
  const frequent = new Map(
    countValues(tokens.map(({ form }) => form)).filter(([, count]) => count > TOKENS_PER_SPELLING),
  );
  return { featureNames, attributes, frequent, weights: trainWeights(examples, task.stopFlag) };
}

/**
 * For each target, the probability of its one parse against all others. The misfit adds up the odds against each of its
 * values, times that value's share: a rare value is always improbable, but is as seldom written by mistake.
 */
export function checkParses(task: { passages: LabelledPassage[]; check: ParseCheck }): TargetProbabilities {
  const listChoices = buildChoiceLister(task.check);
  const probabilities = task.passages.flatMap((passage) => {
    const toToken = readTokens(passage);
    return passage.words.flatMap((word, index) => {
      if (!word?.isTarget) return [];
      const misfit = sum(listChoices(toToken(index, word.spelling, 0)), ({ choice, label, attribute }) => {
        const counts = attribute.values.map(
          (_, at) => countOutside(attribute, at, passage.fold) + PSEUDO_COUNT,
        );
        return (counts[label]! / sum(counts)) * (1 / predict(task.check.weights, choice)[label]! - 1);
      });
      // A frequent spelling's many tokens vouch for its one parse, though the model has seen few of them.
      const count = task.check.frequent.get(word.spelling.form) ?? TOKENS_PER_SPELLING;
      return 1 / (1 + (misfit / EVEN_MISFIT) * (TOKENS_PER_SPELLING / count) ** 2);
    });
  });
  return new Float32Array(probabilities);
}

function readTokens(
  passage: LabelledPassage,
): (index: number, spelling: Spelling, analysis: number) => Token {
  const listContext = PARSE_FEATURES.readContexts(passage);
  return (index, { form, names }, analysis) => ({
    form,
    parse: readParse(names[analysis]!),
    fold: passage.fold,
    listContext: () => listContext(index),
  });
}

function drawTokens<Drawn extends Token & { priority: number }>(tokens: readonly Drawn[]): Drawn[] {
  const byPriority = (a: Drawn, b: Drawn): number => a.priority - b.priority;
  return [...group(tokens.toSorted(byPriority), ({ form }) => form).values()]
    .flatMap((own) => own.slice(0, TOKENS_PER_SPELLING))
    .sort(byPriority)
    .slice(0, MAX_TOKENS);
}

function listValues(
  { stem, prefixes, suffixes }: Parse,
  featureNames: ParseCheck['featureNames'],
): [attribute: string, value: string][] {
  const features = new Map(stem.features.map(splitFeature));
  return [
    [PART_OF_SPEECH, stem.partOfSpeech],
    ...(featureNames.get(stem.partOfSpeech) ?? []).map((name): [string, string] => [
      `${stem.partOfSpeech} ${name}`,
      features.get(name) ?? '',
    ]),
    ...[...prefixes, ...suffixes].map((affix): [string, string] => [`affix ${affix.form}`, toTag(affix)]),
  ];
}

/** Those that have two values or more. */
function countAttributes(
  tokens: readonly Token[],
  featureNames: ParseCheck['featureNames'],
): ParseCheck['attributes'] {
  const counts = new Map<string, Map<string, number[]>>();
  for (const { parse, fold } of tokens) {
    for (const [name, value] of listValues(parse, featureNames)) {
      const byValue = counts.get(name) ?? new Map<string, number[]>();
      const byFold = byValue.get(value) ?? new Array<number>(FOLDS).fill(0);
      byFold[fold]!++;
      counts.set(name, byValue.set(value, byFold));
    }
  }
  const attributes = new Map<string, Attribute>();
  for (const [name, byValue] of counts) {
    const values = [...byValue.keys()].sort();
    if (values.length > 1)
      attributes.set(name, { values, counts: values.flatMap((one) => byValue.get(one)!) });
  }
  return attributes;
}

/** A value that the training sample lacks makes no choice. */
function buildChoiceLister({
  featureNames,
  attributes,
}: Pick<ParseCheck, 'featureNames' | 'attributes'>): (
  token: Token,
) => { choice: Choice; label: number; attribute: Attribute }[] {
  const listCandidates = memoize((name: string) =>
    toCandidates(attributes.get(name)!.values.map((value) => [hashText(`${name}=${value}`)])),
  );
  return (token) => {
    const { parse, fold } = token;
    const { form, lemma } = parse.stem;
    const plain = hashAll([...token.listContext(), ...describeForm(token), 'bias']);
    // The lemma was chosen with the part of speech, and would vouch for it.
    const withoutLemma = new Int32Array(plain);
    const withLemma = new Int32Array([
      ...plain,
      ...hashAll([`lemma ${lemma}`, `is lemma ${lemma === form}`]),
    ]);
    return listValues(parse, featureNames).flatMap(([name, value]) => {
      const attribute = attributes.get(name);
      const label = attribute?.values.indexOf(value) ?? -1;
      if (!attribute || label < 0) return [];
      const choice: Choice = {
        candidates: listCandidates(name),
        context: name === PART_OF_SPEECH ? withoutLemma : withLemma,
        fold,
        computePrior: (at, heldOut) =>
          PRIOR_WEIGHT * Math.log(countOutside(attribute, at, fold, heldOut) + PSEUDO_COUNT),
      };
      return { choice, label, attribute };
    });
  };
}

function describeForm({ form: spelling, parse: { stem, prefixes, suffixes } }: Token): string[] {
  const { form } = stem;
  return [
    `spelling ${spelling}`,
    `stem ${form}`,
    `pattern ${form.replace(/(?<=.)[^וי"\d](?=.)/g, '_')}`,
    ...[1, 2].map((length) => `start ${length} ${form.slice(0, length)}`),
    ...[1, 2, 3].map((length) => `end ${length} ${form.slice(-length)}`),
    `prefix ${prefixes.at(-1)?.form}`,
    `suffixes ${suffixes.length}`,
    `suffixes ${suffixes.length} after ${form.slice(-2)}`,
  ];
}
