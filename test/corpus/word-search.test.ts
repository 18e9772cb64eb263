import { describe, expect, it } from 'vitest';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { unpoint } from '../../src-main/hebrew/points.ts';
import { loadOccurrenceViews, search } from '../../src-main/review/queue.ts';
import { DocumentWorkspace } from '../support/documents.ts';

const FILES = {
  '9.txt': 'תַּלְמִיד קָרָא בַּסֵּפֶר יָשָׁן.\nסֵפֶר חָדָשׁ וְגַם סֵפֶר יָשָׁן.\n',
  '10.txt': 'אַבָּא בָּנָה בֵּית־סֵפֶר.\nסֵפֶר חָדָשׁ וְגַם סֵפֶר יָשָׁן.\n',
};
const show = ({ place, sentence }) => `${place.file}:${place.line} ${unpoint(formatMarked(sentence))}`;

describe('searching documents', () => {
  it('finds the word in each of its places, and its prefixed forms after it', async () => {
    const { corpus } = await DocumentWorkspace.withDocuments(FILES);
    const hits = search(corpus, { text: 'סֵפֶר', limit: 20 });
    expect(hits.map(({ homograph }) => homograph)).toEqual([...Array(5).fill('ספר'), 'בספר']);
  });

  it('finds the first of several words, and where they are a phrase before elsewhere', async () => {
    const { corpus } = await DocumentWorkspace.withDocuments(FILES);
    const find = (text, limit = 20) => search(corpus, { text, limit }).map(show);
    expect(find('ספר ישן', 2).sort()).toEqual([
      '10.txt:2 ספר חדש וגם ‡ספר‡ ישן.',
      '9.txt:2 ספר חדש וגם ‡ספר‡ ישן.',
    ]);
    expect(find('בית־ספר')).toEqual(['10.txt:1 אבא בנה ‡בית‡־ספר.']);
    expect(find('קרא, תלמיד')).toEqual(['9.txt:1 תלמיד ‡קרא‡ בספר ישן.']);
    expect(find('אבא ישן')).toEqual([]);
  });

  it('gives the concordance the same lines by page, whole and counted', async () => {
    const { corpus } = await DocumentWorkspace.withDocuments(FILES);
    const filters = [
      [{}, 18],
      [{ text: 'ספר' }, 6],
      [{ text: 'ספר חדש' }, 4],
      [{ text: 'ספר', neighbour: { side: 'after', word: 'ישן' } }, 3],
      [{ homograph: 'ישן', text: 'תלמיד' }, 1],
      [{ text: 'ספר', states: ['flagged'] }, 0],
    ];
    for (const [filter, count] of filters) {
      expect(corpus.concordance.count(filter)).toBe(count);
      for (const sort of ['risk', 'before', 'after', 'arrival']) {
        const all = corpus.concordance.listKeys(filter, sort);
        expect(all).toHaveLength(count);
        expect(corpus.concordance.listKeys(filter, sort, { offset: 1, limit: 2 })).toEqual(all.slice(1, 3));
      }
    }
  });

  it("lists all words in the text's order", async () => {
    const { corpus } = await DocumentWorkspace.withDocuments(FILES);
    const views = loadOccurrenceViews(corpus, corpus.concordance.listKeys({}, 'arrival'));
    expect(views.map(({ homograph }) => homograph)).toEqual(
      unpoint(Object.values(FILES).join('')).match(/[א-ת]+/g),
    );
  });
});
