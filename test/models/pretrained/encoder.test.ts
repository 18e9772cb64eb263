import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseMarked } from '../../../src-main/hebrew/sentence.ts';
import { toPortablePreTokenizer } from '../../../src-main/models/pretrained/encoder/pre-tokenizers.ts';
import { Safetensors } from '../../../src-main/models/pretrained/encoder/safetensors.ts';
import {
  chooseTokenizerFiles,
  readTokenizerDefinition,
} from '../../../src-main/models/pretrained/encoder/tokenizer-files.ts';
import { SubwordTokenizer } from '../../../src-main/models/pretrained/encoder/tokenizer.ts';
import { WindowBuilder } from '../../../src-main/models/pretrained/encoder/windows.ts';
import {
  readEncoderFingerprint,
  installModel,
  listModels,
  loadEncoder,
  readWindowSize,
} from '../../../src-main/models/pretrained/index.ts';
import { UnsuitableModel } from '../../../src-main/models/pretrained/unsuitable.ts';
import { userPath } from '../../../src-main/util/paths.ts';
import { readTree, scratchFile, writeTree } from '../../support/files.ts';
import { FIXTURES, ignore, installedTinyModel, tinyModel, useVariable, WEIGHTS } from './support.ts';

async function open(id) {
  const encoder = await loadEncoder(id);
  onTestFinished(() => encoder.release());
  return encoder;
}

async function expectVectors(encoder, cases, tolerance) {
  const vectors = await encoder.encode(cases.map(({ sentence }) => parseMarked(sentence)));
  for (const [index, { sentence, vector: expected }] of cases.entries()) {
    const error = Math.hypot(...vectors[index].map((value, i) => value - expected[i]));
    expect(error / Math.hypot(...expected), sentence).toBeLessThan(tolerance);
  }
}

// Between them they have each tokenizer, activation, number format and way of naming tensors, and shards.
describe.each(['unigram', 'word-piece', 'byte-level', 'dicta-words', 'dicta-letters'])('%s', (name) => {
  const { entry, cases, folder, files, reach } = tinyModel(name);
  const contexts = cases.map(({ sentence }) => parseMarked(sentence));
  const definition = readTokenizerDefinition(folder, chooseTokenizerFiles(Object.keys(files)));
  const windows = new WindowBuilder(new SubwordTokenizer(definition), { reach, positions: 94 });

  test("token ids and the target's pieces are the Python tokenizer's", () => {
    expect(contexts.map((context) => windows.build(context))).toEqual(cases.map(({ window }) => window));
  });

  test('any text gives a short window with the target in it', async () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...'אפשר ,-'), size: 'large' }),
    );
    const target = fc.constantFrom('אפשר', 'צה״ל', 'Lead', '☃', '\u200f', 'בית ספר', 'אפשר-'.repeat(99));
    await fc.assert(
      fc.property(text, target, text, (before, target, after) => {
        const { ids, start, end } = windows.build({
          before: before.repeat(50),
          target,
          after: after.repeat(50),
        });
        expect(start).toBeGreaterThan(0);
        expect(end).toBeGreaterThan(start);
        expect(ids.length).toBeGreaterThanOrEqual(end);
        expect(ids.length).toBeLessThanOrEqual(94);
        expect(ids.every(Number.isInteger)).toBe(true);
      }),
      { numRuns: 40 },
    );
  });

  test.each(['native', 'wasm'])(
    "on %s, vectors are Transformers', but for rounding to eight bits",
    async (runtime) => {
      useVariable('MAGIAH_RUNTIME', runtime);
      await installedTinyModel(name);
      expect(readWindowSize(entry.id).reach).toBe(reach);
      await expectVectors(await open(entry.id), cases, 0.08);
    },
  );
});

test.each(['native', 'wasm'])(
  'on %s, a vector depends neither on its batch nor on what lies beyond its window',
  async (runtime) => {
    useVariable('MAGIAH_RUNTIME', runtime);
    const { entry, cases } = await installedTinyModel('unigram');
    const encoder = await open(entry.id);
    const contexts = cases.map(({ sentence }) => parseMarked(sentence));
    const crowd = [...'אבגדהוזחטיכלמנסעפצקרשת'].flatMap((letter) =>
      contexts.map((context) => ({ ...context, after: ` ${letter}${context.after}` })),
    );
    const alone = [];
    for (const context of crowd) alone.push(...(await encoder.encode([context])));
    expect(await encoder.encode(crowd)).toEqual(alone);
    expect(await encoder.encode([])).toEqual([]);

    const padded = (times) => ({
      before: 'עוד מילה '.repeat(times),
      target: 'אפשר',
      after: ' עוד מילה'.repeat(times),
    });
    const [short, long] = await encoder.encode([padded(10), padded(10_000)]);
    expect(long).toEqual(short);
  },
);

test("pre-tokenizers, Dicta's among them, cut as Python's do", () => {
  const { texts, cases } = JSON.parse(readFileSync(join(FIXTURES, 'pre-tokenizers/expected.json')));
  const rest = readTokenizerDefinition(join(FIXTURES, 'unigram'), ['tokenizer.json']);
  for (const { definition, words } of cases) {
    const { pre_tokenizer } = new Tokenizer(
      { ...rest, pre_tokenizer: toPortablePreTokenizer(definition) },
      {},
    );
    expect
      .soft(
        texts.map((text) => pre_tokenizer(text)),
        JSON.stringify(definition),
      )
      .toEqual(words);
  }
});

test('a safetensors file with any damage is read or refused, and never crashes', async () => {
  const { files } = tinyModel('unigram');
  const headerEnd = 8 + Number(files[WEIGHTS].readBigUInt64LE());
  const path = scratchFile(WEIGHTS, '');
  const edits = fc.array(fc.tuple(fc.nat(headerEnd), fc.constantFrom(0, 255, ...Buffer.from('0189"[,-'))), {
    maxLength: 3,
  });
  await fc.assert(
    fc.property(edits, fc.option(fc.nat(files[WEIGHTS].length)), (changes, length) => {
      const content = Buffer.from(files[WEIGHTS].subarray(0, length ?? undefined));
      for (const [at, byte] of changes) content[at] = byte;
      writeFileSync(path, content);
      try {
        const file = new Safetensors(path);
        for (const [name, { shape }] of file.tensors)
          expect(file.readFloats(name)).toHaveLength(shape.reduce((product, size) => product * size, 1));
      } catch (error) {
        expect(error).toBeInstanceOf(UnsuitableModel);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('an encoder that release 0.2.0 installed gives the same vectors, under the same key', async () => {
  const id = 'xlm-roberta-base';
  const { 'expected.json': expected, ...files } = readTree(join(FIXTURES, 'release-0.2.0'), null);
  const { fingerprint, cases } = JSON.parse(expected);
  writeTree(files, userPath('data', 'models'));
  expect(listModels().find((model) => model.id === id)).toMatchObject({
    installed: true,
    revision: expect.stringMatching(/^e736/),
  });
  expect(await installModel(id, {}, ignore)).toMatchObject({ isNew: false });
  expect(readEncoderFingerprint(id)).toBe(fingerprint);
  await expectVectors(await open(id), cases, 0.01);
});
