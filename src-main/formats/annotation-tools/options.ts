// An option of a list means what the tagger saw, and not the id that the export holds for it.
import { Parser } from 'htmlparser2';
import { isPointed } from '../../hebrew/points.ts';
import { memoize } from '../../util/memoize.ts';
import { normalizeCell, parseWholeNumber } from '../cells.ts';
import { INLINE_ELEMENTS } from '../raw-text/html.ts';

const renderHtml = memoize((html) => {
  let text = '';
  const separate = (name: string) => (text += INLINE_ELEMENTS.has(name) ? '' : ' ');
  new Parser({ onopentagname: separate, onclosetag: separate, ontext: (piece) => (text += piece) }).end(html);
  return text;
}, 10_000);

interface Option {
  id: string;
  text?: string | null | undefined;
  html?: string | null | undefined;
}

/** The label of an option that was offered for `sentence`. */
export function toOptionLabel({ id, text, html }: Option, sentence: unknown): string {
  const shown = (html && normalizeCell(renderHtml(html))) || text;
  // A bare number would pass for the digit of an analysis. As "#2" it is unknown until the user says what it means.
  if (!shown) return parseWholeNumber(id) === null ? id : `#${id}`;
  if (shown === id || isPointed(shown)) return shown;
  if (isPointed(id)) return `${id} — ${shown}`;
  return isAnalysisOfWordIn(id, sentence) ? id : shown;
}

/** As `bass_fish` is, in a sentence about a bass. */
function isAnalysisOfWordIn(id: string, sentence: unknown): boolean {
  const word = /^(\p{L}{2,})_\p{L}/u.exec(id)?.[1];
  return word !== undefined && new RegExp(`${word}(?!\\p{L})`, 'iu').test(String(sentence));
}
