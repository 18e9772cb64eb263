// A parser's output as votes on a treebank's tokens. It needs no mappings, since an analysis is itself a parse.
import { rollup, sum } from 'd3-array';
import type { OutputFile } from '../../concepts/index.ts';
import { foldForm, nameTokenParse } from '../../concepts/token-parse.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { StoredPassage } from '../../corpus/stores/documents.ts';
import { listTokens } from '../../formats/treebank/tokens.ts';
import { say } from '../../i18n/say.ts';
import { formatSentence } from '../../parsers/find-sentences.ts';
import { readParserOutput } from '../../parsers/output.ts';
import { TreebankAligner, type Alignment } from '../../parsers/treebank/align-sentences.ts';
import type { Pair } from '../../parsers/treebank/comparison.ts';
import { ParseInterpreter } from '../../parsers/treebank/interpreter.ts';
import { toSegments } from '../../parsers/treebank/written-words.ts';
import { InputError } from '../../util/errors.ts';
import type { ImportContext } from '../context.ts';
import type { OutputAligner, WordVote } from './word-votes.ts';

type OwnPassage = StoredPassage<OccurrenceKey | null>;

/** The tokens that have one spelling, one parse in the treebank and one in the output. */
interface TokenGroup extends Pair<string> {
  keys: OccurrenceKey[];
}

const CHARACTERS_QUOTED = 60;

export const alignTreebankOutput: OutputAligner = (context, files, onMisfit) => {
  const { corpus } = context;
  const groups = groupTokens(context, files, onMisfit);
  const interpreter = new ParseInterpreter(groups);
  const analyses = new Map(corpus.inventory.iterateAnalysisNames().map(({ form, names }) => [form, names]));
  return groups.flatMap((group) => {
    const [analysis = '', ...rivals] = interpreter.interpret(group, analyses.get(group.spelling) ?? []);
    const word = { homograph: group.spelling, analysis, rivals };
    return group.keys.map((key): WordVote => [key, word]);
  });
};

function groupTokens(
  { corpus, report, warnings }: ImportContext,
  files: readonly OutputFile[],
  onMisfit: (error: InputError) => void,
): TokenGroup[] {
  const passages = corpus.documents
    .list()
    .flatMap(({ id }) => corpus.documents.loadOwnPassages(id))
    .filter(({ keys }) => keys.some((key) => key !== null));
  const aligner = new TreebankAligner(passages);
  const groups = new Map<string, TokenGroup>();
  const taken = new Set<number>();
  let [strayCount, skipped] = [0, 0];
  for (const [done, { path, readText }] of files.entries()) {
    report('reading', done, files.length);
    const sentences = [...readParserOutput(path, readText())];
    const alignment = aligner.align(sentences, taken);
    const isTagged = sentences.some(({ tokens }) => tokens.some(({ morphemes }) => morphemes[0]?.tag));
    const misfit = isTagged
      ? findMisfit(path, passages, alignment)
      : new InputError(path, null, say`this output has no parts of speech`);
    if (misfit) {
      onMisfit(misfit);
      continue;
    }
    strayCount += alignment.strays.length;
    for (const [place, parses] of alignment.found) {
      if (taken.has(place)) continue;
      taken.add(place);
      const { annotation, keys } = passages[place] as OwnPassage;
      for (const [index, { form, words }] of listTokens(annotation ?? '').entries()) {
        const [key, morphemes] = [keys[index], parses[index]];
        if (typeof key !== 'number') continue;
        if (!morphemes?.every(({ tag }) => tag !== '')) {
          skipped++;
          continue;
        }
        const sides = {
          spelling: foldForm(form),
          gold: nameTokenParse(words),
          parsed: nameTokenParse(toSegments(morphemes)),
        };
        const name = Object.values(sides).join('\t');
        const group = groups.get(name) ?? { ...sides, keys: [], count: 0 };
        group.count = group.keys.push(key);
        groups.set(name, group);
      }
    }
  }

  const absent = passages.length - taken.size;
  if (absent > 0) warnings.push(say`Sentences of the treebank that the output lacks: ${absent}.`);
  if (skipped > 0)
    warnings.push(say`Tokens with no vote, since the output cuts or spells them differently: ${skipped}.`);
  if (strayCount > 0)
    warnings.push(say`Parsed sentences that align with none of the corpus's: ${strayCount}.`);
  return [...groups.values()];
}

/**
 * Any two texts share a few short sentences. So most of the file must be in the treebank, or else most of one of the
 * treebank's files must be in it.
 */
function findMisfit(
  path: string,
  passages: readonly OwnPassage[],
  { found, strays }: Alignment,
): InputError | undefined {
  const [stray] = strays;
  const countTokens = (places: Iterable<number>): number => sum(places, (at) => passages[at]?.keys.length);
  if (!stray || countTokens(found.keys()) >= sum(strays, ({ tokens }) => tokens.length)) return undefined;
  const isCovered = (places: number[]): boolean =>
    2 * countTokens(places.filter((place) => found.has(place))) >= countTokens(places);
  const documents = rollup(passages.keys(), isCovered, (at) => passages[at]?.documentId);
  if (documents.values().some(Boolean)) return undefined;
  const opening = formatSentence(stray).slice(0, CHARACTERS_QUOTED);
  return new InputError(
    path,
    stray.line,
    say`this is the output for another text: the treebank lacks ${strays.length} of its sentences, such as "${opening}"`,
  );
}
