// What a text file holds, by its name or else by how it starts.
type TextKind = 'plain' | 'jsonl' | 'html' | 'conllu' | 'sheet' | 'xml' | 'token table';

const OPENING_BYTES = 16_384;

const BY_NAME: [RegExp, TextKind][] = [
  [/\.(?:jsonl?|ndjson)$/i, 'jsonl'],
  [/\.x?html?$/i, 'html'],
  [/\.conllu$/i, 'conllu'],
  [/\.[ct]sv$/i, 'sheet'],
];

const BY_OPENING: [RegExp, TextKind][] = [
  [/^\s*(?:<[?!][^>]*>\s*)*<(?:!doctype html|html|head|body|meta|article|div|p|h1)[\s>]/i, 'html'],
  [/^\s*<\?xml/, 'xml'],
  [/^\s*(?:(?:#.*\r?\n)+1|(?:#.*\r?\n)*1-\d+)(?:\t[^\t\n]*){9}\n/, 'conllu'],
  // YAP's lattices and the older CoNLL have morphemes alone, from which the words cannot be had back.
  [/^\s*[01](?:\t[^\t\n]*){7,}\n\d+(?:-\d+)?\t/, 'token table'],
];

export function recognizeText(path: string, opening: Buffer): TextKind {
  const [name, text] = [path.replace(/\.gz$/i, ''), opening.toString('utf8', 0, OPENING_BYTES)];
  const named = BY_NAME.find(([pattern]) => pattern.test(name));
  return (named ?? BY_OPENING.find(([pattern]) => pattern.test(text)))?.[1] ?? 'plain';
}
