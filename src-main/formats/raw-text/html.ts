// The text that a reader of a web page would see, with a blank line between its blocks.
import { StringDecoder } from 'node:string_decoder';
import { Parser } from 'htmlparser2';

const toSet = (names: string): ReadonlySet<string> => new Set(names.split(' '));

/** Code, form controls and menus are no prose. */
const SKIPPED = toSet('script style template noscript svg math title nav select textarea button rt rp');
/** Elements that may stand inside a word. Any other element ends a sentence. */
export const INLINE_ELEMENTS = toSet(
  'a abbr b bdi bdo big cite code data del dfn em font i img ins kbd label mark nobr q ruby s samp small span ' +
    'strike strong sub sup time tt u var wbr',
);

export async function* extractHtmlText(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let text = '';
  let isInBlock = false;
  /** The open elements that are skipped, and those that keep their line breaks. */
  const depth = { skipped: 0, pre: 0 };
  const enter = (name: string, step: 1 | -1): void => {
    if (SKIPPED.has(name)) depth.skipped += step;
    else if (name === 'pre') depth.pre += step;
    if (SKIPPED.has(name) || INLINE_ELEMENTS.has(name) || !isInBlock) return;
    text += '\n\n';
    isInBlock = false;
  };
  const parser = new Parser(
    {
      onopentagname: (name) => enter(name, 1),
      onclosetag: (name) => enter(name, -1),
      ontext(piece) {
        if (depth.skipped > 0 || (!isInBlock && piece.trim() === '')) return;
        text += depth.pre > 0 ? piece : piece.replace(/[ \t\r\n\f]+/g, ' ');
        isInBlock = true;
      },
    },
    { recognizeSelfClosing: true },
  );
  const decoder = new StringDecoder();
  for await (const chunk of chunks) {
    parser.write(decoder.write(chunk));
    yield Buffer.from(text);
    text = '';
  }
  parser.end(decoder.end());
  yield Buffer.from(text);
}
