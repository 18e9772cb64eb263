import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { readManifest } from '../../../src-main/models/built-in/files.ts';
import {
  loadBuiltInModel,
  readBuiltInFingerprint,
  type BuiltInModel,
} from '../../../src-main/models/built-in/index.ts';
import { UserError } from '../../../src-main/util/errors.ts';
import { bundledPath } from '../../../src-main/util/paths.ts';
import { reference } from './reference.ts';
import { scorePointings } from './support.ts';

const contexts = reference.cases.map(({ context }) => context);
const near = (values: ArrayLike<number>, digits: number) =>
  Array.from(values, (value): unknown => expect.closeTo(value, digits));

describe('the built-in model', () => {
  let model: BuiltInModel;
  beforeAll(async () => {
    model = await loadBuiltInModel();
  });
  afterAll(() => model.release());

  // The reference computes in floats throughout, and the app rounds the LSTMs' inputs.
  it('gives the vectors of the Python reference', async () => {
    const vectors = await model.encode(contexts);
    const { dimensions } = await readManifest(bundledPath('models', 'built-in'));
    reference.cases.forEach(({ vectorStart }, i) => {
      expect(vectors[i]).toHaveLength(dimensions);
      expect([...vectors[i]!.subarray(0, vectorStart.length)]).toEqual(near(vectorStart, 2));
    });
  });

  it('gives the scores of the Python reference', async () => {
    const scores = await scorePointings(model, contexts, reference.scoredForms);
    const expected = reference.cases.flatMap((each) => each.scores);
    const errors = expected.map((score, at) => Math.abs(score - scores.flat()[at]!));
    expect(Math.max(...errors)).toBeLessThan(0.1);
  });

  it('gives a sentence the same vector alone as among many', async () => {
    const together = await model.encode(new Array<typeof contexts>(50).fill(contexts).flat());
    for (const [i, context] of contexts.entries()) {
      const [alone] = await model.encode([context]);
      expect([...together.at(i - contexts.length)!]).toEqual(near(alone!, 6));
    }
  });

  it('keeps the fingerprint that exported classifiers name', async () => {
    expect(await readBuiltInFingerprint()).toBe('1d1f2f8685aad05c');
  });

  it('answers no contexts and no forms with nothing', async () => {
    expect(await model.encode([])).toEqual([]);
    expect(await scorePointings(model, contexts.slice(0, 2), [])).toEqual([[], []]);
  });

  it('stays finite on text and forms that are not Hebrew', async () => {
    const odd = [
      { before: '', target: '', after: '' },
      { before: 'take a ', target: 'bow', after: ' 🙂' },
      { before: `${'א'.repeat(50_000)} `, target: 'עם', after: '' },
    ];
    const rows = [...(await model.encode(odd)), ...(await scorePointings(model, odd, ['', 'bow', 'עִם']))];
    expect(rows.flatMap((row) => [...row]).every(Number.isFinite)).toBe(true);
  });
});

describe.each(['manifest.json', 'model.onnx', 'contexts.onnx', 'features.json', 'tables.json'])(
  'a model whose %s',
  (name) => {
    let folder: string;
    beforeEach(async () => {
      folder = await mkdtemp(join(tmpdir(), 'magiah-model-'));
      await cp(bundledPath('models', 'built-in'), folder, { recursive: true });
    });
    afterEach(() => rm(folder, { recursive: true }));

    it('is missing says so', async () => {
      await rm(join(folder, name));
      const loading = loadBuiltInModel(folder);
      await expect(loading).rejects.toThrow(UserError);
      await expect(loading).rejects.toThrow(`${name} is missing`);
    });

    it('has one wrong byte says so', async () => {
      const content = await readFile(join(folder, name));
      content[0]! ^= 1;
      await writeFile(join(folder, name), content);
      const loading = loadBuiltInModel(folder);
      await expect(loading).rejects.toThrow(UserError);
      await expect(loading).rejects.toThrow(`${name} is damaged`);
    });
  },
);
