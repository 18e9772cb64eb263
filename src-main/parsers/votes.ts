// A parser's votes follow from its parses, the analyses' traits and the expert's mappings.
import type { Corpus } from '../corpus/corpus.ts';
import type { Parsing } from '../corpus/stores/parses.ts';
import { memoize } from '../util/memoize.ts';
import { matchParse, type ParseMatch } from './match.ts';
import type { Parse } from './parse.ts';

/** Returns the function that matches a stored parse against the homograph as it now is. */
export function buildParseMatcher(corpus: Corpus, homograph: string): (parse: number) => ParseMatch {
  const analyses = corpus.inventory.listAnalyses(homograph);
  const mappings = corpus.parses.loadMappings(homograph);
  const parses = corpus.parses.loadDistinct(homograph);
  return memoize((id: number) => matchParse(parses.get(id) as Parse, analyses, mappings));
}

/** The targets that have a parse, and no vote until it is mapped. */
export function listUnmappedParsings(
  corpus: Corpus,
  homograph: string,
): Pick<Parsing, 'key' | 'source' | 'label'>[] {
  const matchStoredParse = buildParseMatcher(corpus, homograph);
  return [
    ...corpus.parses
      .listParsings(homograph)
      .filter(({ parse }) => parse !== null && matchStoredParse(parse).reading === null),
    ...corpus.parses.votes.findWaitingWithoutParse(homograph),
  ];
}

/** Derives the votes again in each homograph whose analyses, mappings or parses have changed. */
export function refreshParserVotes(corpus: Corpus): void {
  for (const { homograph, serial } of corpus.parses.listStale()) {
    const matchStoredParse = buildParseMatcher(corpus, homograph);
    corpus.parses.votes.derive(homograph, (parse) => matchStoredParse(parse).reading);
    corpus.write(() => corpus.parses.markFresh(homograph, serial));
  }
}
