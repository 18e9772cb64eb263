// A CoNLL-U treebank as gold.
import type { Passage } from '../../concepts/documents.ts';
import { nameTokenParse, readTokenParse, type Segment } from '../../concepts/token-parse.ts';
import { foldWord } from '../../hebrew/words.ts';
import type { DocumentFormat, ReadPassage } from '../documents/format.ts';
import { countLineFeeds } from '../text.ts';
import { listTokens, type SurfaceToken } from './tokens.ts';

const findToken = ({ annotation }: Passage, index: number): SurfaceToken =>
  listTokens(annotation ?? '')[index] as SurfaceToken;

const listForms = (segments: readonly Segment[]): string => segments.map(({ form }) => form).join('\t');

export const TREEBANK: DocumentFormat = {
  name: 'treebank',
  extensions: ['.conllu'],
  read(_, whole) {
    let [line, counted] = [1, 0];
    return Array.from(whole.matchAll(/.+(?:\r?\n.+)*/g), ({ 0: annotation, index: start }): ReadPassage => {
      line += countLineFeeds(whole.slice(counted, start));
      counted = start;
      const tokens = listTokens(annotation);
      let text = '';
      const spans = tokens.flatMap(({ form, hasSpaceAfter }) => {
        const span = [text.length, text.length + form.length];
        text += hasSpaceAfter ? `${form} ` : form;
        return span;
      });
      const words = tokens.map((token) => ({
        homograph: foldWord(token.form) || token.form,
        analysis: nameTokenParse(token.words),
      }));
      const sentId = /^# *sent_id *= *(.*)/m.exec(annotation)?.[1] ?? null;
      return { line, text: text.trimEnd(), spans, sentId, annotation, start, words };
    }).filter(({ words }) => words.length > 0);
  },
  parseAnalysis: (typed) => nameTokenParse(readTokenParse(typed)),
  locateWord(passage, index) {
    const { id, line } = findToken(passage, index);
    return { line: passage.line + line, sentId: passage.sentId ?? undefined, tokenId: id };
  },
  findObstacle: (passage, index, analysis) =>
    listForms(findToken(passage, index).words) === listForms(readTokenParse(analysis))
      ? undefined
      : 'segmentation',
  readSource: (passage, index) => nameTokenParse(findToken(passage, index).words),
  learnConventions: () => (_, __, analysis) => analysis,
  replaceSources(passage, sources) {
    const lines = (passage.annotation ?? '').split('\n');
    for (const [index, source] of sources) {
      const segments = readTokenParse(source);
      for (const [at, { line }] of findToken(passage, index).words.entries()) {
        const { lemma, partOfSpeech, features } = segments[at] as Segment;
        const columns = (lines[line] as string).split('\t');
        lines[line] = Object.assign(columns, {
          2: lemma,
          3: partOfSpeech,
          5: features.join('|') || '_',
        }).join('\t');
      }
    }
    return lines.join('\n');
  },
};
