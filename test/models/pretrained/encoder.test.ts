import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseMarked } from '../../../src-main/hebrew/sentence.ts';
import { openEncoder } from '../../../src-main/models/pretrained/encoder/encoder.ts';
import { Windows } from '../../../src-main/models/pretrained/encoder/windows.ts';
import { installedTinyModel, tinyModel, useVariable } from './support.ts';

describe.each(['roberta', 'bert'])('%s', (name) => {
  const { entry, cases, folder } = tinyModel(name);
  const contexts = cases.map(({ sentence }) => parseMarked(sentence));
  const windows = new Windows(join(folder, 'tokenizer.json'), entry.reach);

  async function open(changes = {}) {
    await installedTinyModel(name);
    const encoder = await openEncoder({ ...entry, ...changes });
    onTestFinished(() => encoder.release());
    return encoder;
  }

  test("token ids and the target's pieces are the Python tokenizer's", () => {
    expect(contexts.map((context) => windows.around(context))).toEqual(cases.map(({ window }) => window));
  });

  test('any text gives a short window with the target in it', async () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...'אפשר ,-'), size: 'large' }),
    );
    await fc.assert(
      fc.property(text, fc.constantFrom('אפשר', 'צה״ל', 'Lead', '☃'), text, (before, target, after) => {
        const { ids, start, end } = windows.around({
          before: before.repeat(50),
          target,
          after: after.repeat(50),
        });
        expect(start).toBeGreaterThan(0);
        expect(end).toBeGreaterThan(start);
        expect(ids.length).toBeGreaterThan(end);
        expect(ids.length).toBeLessThanOrEqual(96);
        expect(ids.every(Number.isInteger)).toBe(true);
      }),
    );
  });

  describe.each(['native', 'wasm'])('on %s', (runtime) => {
    test("vectors are Transformers', but for rounding to eight bits", async () => {
      useVariable('MAGIAH_RUNTIME', runtime);
      const encoder = await open();
      expect(encoder.dimensions).toBe(16);
      for (const [index, vector] of (await encoder.encode(contexts)).entries()) {
        const expected = cases[index].vector;
        const error = Math.hypot(...vector.map((value, i) => value - expected[i]));
        expect(error / Math.hypot(...expected)).toBeLessThan(0.03);
      }
    });

    test('a vector does not depend on its batch', async () => {
      useVariable('MAGIAH_RUNTIME', runtime);
      const encoder = await open();
      const crowd = [...'אבגדהוזחטיכלמנסעפצקרשת'].flatMap((letter) =>
        contexts.map((context) => ({ ...context, after: ` ${letter}${context.after}` })),
      );
      const alone = [];
      for (const context of crowd) alone.push(...(await encoder.encode([context])));
      expect(await encoder.encode(crowd)).toEqual(alone);
      expect(await encoder.encode([])).toEqual([]);
    });
  });

  test('what lies beyond the window changes nothing, however long it is', async () => {
    const encoder = await open();
    const context = contexts.at(-1);
    const filler = ' עוד מילה '.repeat(10_000);
    const [short, long] = await encoder.encode([
      context,
      { ...context, before: filler + context.before, after: context.after + filler },
    ]);
    expect(long).toEqual(short);
  });

  test('another window has another fingerprint', async () => {
    expect((await open({ reach: 3 })).fingerprint).not.toBe((await open()).fingerprint);
  });
});
