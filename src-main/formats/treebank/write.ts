// A token's source is the columns from LEMMA to FEATS of each of its words, a line for each.
import type { Passage } from '../../concepts/documents.ts';
import { formatFeatures, readTokenParse, type Segment } from '../../concepts/token-parse.ts';
import type { SourceFormatter } from '../documents/format.ts';
import { matchLines } from '../parser-output/blocks.ts';
import { COLUMNS, listTokens, type SurfaceToken, type SyntacticWord } from './tokens.ts';

/** The share of words whose XPOS is their UPOS, above which one column is taken for a copy of the other. */
const MIRRORED_SHARE = 0.9;
const SENTENCES_SAMPLED = 500;

export const findToken = ({ annotation }: Passage, index: number): SurfaceToken =>
  listTokens(annotation ?? '')[index] as SurfaceToken;

const isMirrored = ({ ownTag, partOfSpeech }: SyntacticWord): boolean => ownTag === partOfSpeech;

function formatSource(words: readonly SyntacticWord[]): string {
  return words
    .map(({ lemma, partOfSpeech, ownTag, features }) =>
      [lemma, partOfSpeech, ownTag, features.join('|') || '_'].join('\t'),
    )
    .join('\n');
}

export const readSource = (passage: Passage, index: number): string =>
  formatSource(findToken(passage, index).words);

/** A column that the parse does not change keeps its bytes. The parse must have the token's segmentation. */
export function learnConventions(passages: readonly Passage[]): SourceFormatter {
  const step = Math.ceil(passages.length / SENTENCES_SAMPLED);
  const tagged = passages
    .flatMap(({ annotation }, at) => (at % step === 0 ? listTokens(annotation ?? '') : []))
    .flatMap(({ words }) => words.filter(({ partOfSpeech }) => partOfSpeech !== '_'));
  const mirrors = tagged.filter(isMirrored).length > MIRRORED_SHARE * tagged.length;
  return (passage, index, analysis) => {
    const segments = readTokenParse(analysis);
    const words = findToken(passage, index).words.map((word, at) => {
      const { lemma, partOfSpeech, features } = segments[at] as Segment;
      return {
        ...word,
        lemma: word.lemma.trim().normalize() === lemma ? word.lemma : lemma,
        partOfSpeech,
        ownTag: mirrors && isMirrored(word) ? partOfSpeech : word.ownTag,
        features: formatFeatures(word.features) === formatFeatures(features) ? word.features : features,
      };
    });
    return formatSource(words);
  };
}

export function replaceSources({ annotation }: Passage, sources: ReadonlyMap<number, string>): string {
  const tokens = listTokens(annotation ?? '');
  const lines = Array.from(matchLines(annotation ?? ''), ([whole]) => whole);
  for (const [index, source] of sources) {
    const rows = source.split('\n');
    for (const [at, word] of (tokens[index] as SurfaceToken).words.entries()) {
      const [lemma = '', partOfSpeech = '', ownTag = '', features = ''] = (rows[at] as string).split('\t');
      const columns = (lines[word.line] as string).split('\t');
      // An XPOS that is not the word's UPOS is a person's, who may have edited it since the source was read.
      const written = [lemma, partOfSpeech, isMirrored(word) ? ownTag : word.ownTag, features];
      lines[word.line] = columns.toSpliced(COLUMNS.indexOf('LEMMA'), written.length, ...written).join('\t');
    }
  }
  return lines.join('');
}
