import type { Corpus } from '../corpus/corpus.ts';
import { identifyOccurrence } from '../corpus/occurrence-ids.ts';
import type { CorpusLookup } from '../formats/annotations/collector.ts';
import type { HomographIndex } from '../hebrew/homograph-index.ts';
import { memoize } from '../util/memoize.ts';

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
