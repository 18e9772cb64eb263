import { expect, test } from 'vitest';
import { addLexicalFeatures } from '../../src-main/models/lexical/features.ts';
import { mixHash } from '../../src-main/models/linear/hash.ts';
import { decodeClassifiers, encodeClassifiers, FORMAT } from '../../src-main/predict/classifiers-file.ts';
import { openFileSource } from '../../src-main/predict/file-source.ts';
import { AM } from './support.ts';

const content = { builtIn: null, classifiers: [AM] };
const bytes = encodeClassifiers(content);

test('a file gives back what went in', () => {
  expect(decodeClassifiers(bytes, 'x')).toEqual(content);
});

test.each([
  ['cut short', bytes.subarray(0, -9), /damaged/],
  ['with a changed byte', bytes.with(200, bytes[200] ^ 1), /damaged/],
  [
    'with missing weights',
    encodeClassifiers({ ...content, classifiers: [{ ...AM, trained: { ...AM.trained, weights: [] } }] }),
    /damaged/,
  ],
  ['of another kind', Buffer.from('{"weights": []}'), /not a file of Magiah's classifiers/],
  ['that is empty', Buffer.alloc(0), /not a file of Magiah's classifiers/],
  ['from a newer Magiah', Buffer.from(`magiah-classifiers ${FORMAT + 1}\nanything`), /newer Magiah/],
  [
    'for other built-in weights',
    encodeClassifiers({ ...content, builtIn: 'abc' }),
    /another version of the built-in model/,
  ],
])('a file %s is refused', async (_, file, message) => {
  await expect(openFileSource(file)).rejects.toThrow(message);
});

test('the lexical features have not changed within this format', () => {
  let digest = 0;
  const context = {
    before: 'בשנת 1948 כשהתכנסו חיילי צה"ל, ',
    target: 'עם',
    after: ' חבריהם מ-UN ליד הגבולות.',
  };
  addLexicalFeatures(context, (hash, weight) => (digest = mixHash(mixHash(digest, hash), 100 * weight)));
  expect([FORMAT, digest]).toMatchInlineSnapshot(`
    [
      1,
      -1738310089,
    ]
  `);
});
