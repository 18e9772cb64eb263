import type { DocumentFormatName } from '../concepts/documents.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { identifyOccurrence } from '../corpus/occurrence-ids.ts';
import type { CorpusLookup, WordLookup } from '../formats/annotations/collector.ts';
import type { HomographIndex } from '../hebrew/homograph-index.ts';
import { findAnalysis } from '../hebrew/readings.ts';
import { memoize } from '../util/memoize.ts';
import { WordFinder } from './word-finder.ts';
import { nameWordLabel } from './word-labels.ts';

export function createCorpusLookup({ occurrences }: Corpus, homographs: HomographIndex): CorpusLookup {
  const listTwins = memoize((word) => homographs.find(homographs.resolve(word)));
  return {
    findHomograph(word, sentence) {
      const twins = listTwins(word);
      const [closest = word] = twins;
      if (twins.length === 1) return closest;
      const key = twins
        .map((form) => occurrences.findKeyByText(identifyOccurrence(form, sentence)))
        .find((found) => found !== undefined);
      return key === undefined ? closest : (occurrences.load({ keys: [key] })[0]?.homograph ?? closest);
    },
    findKey: (homograph, sentence) => occurrences.findKeyByText(identifyOccurrence(homograph, sentence)),
  };
}

/** A tagger who saw only a sentence has answered for each of its places. `onRepeat` is called for each such row. */
export function createWordLookup(
  corpus: Corpus,
  format: DocumentFormatName,
  onRepeat: () => void,
): WordLookup {
  const finder = new WordFinder(corpus, format);
  const listAnalyses = memoize(
    (homograph) => corpus.inventory.listRecords(homograph).filter(({ isRetired }) => !isRetired),
    1,
  );
  return {
    find(reference) {
      const words = finder.findInEachPlace(reference);
      if (words.length > 1) onRepeat();
      return words.map(({ key, homograph, sentence }) => ({ key, homograph, sentence }));
    },
    listAnalyses,
    nameAnalysis(label, homograph) {
      const known = listAnalyses(homograph);
      const name = nameWordLabel(format, label, homograph, known);
      return typeof name === 'string' ? (findAnalysis(format, name, known)?.pointed ?? name) : name;
    },
  };
}
